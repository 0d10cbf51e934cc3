import { all, any, divergingFrom, not } from "../../../codegen/dsl/index.ts";
import type { Cluster, Condition, ConditionLike, PatternLike } from "../../../codegen/dsl/index.ts";
import { placesOf } from "../../../karpenter/problem.ts";
import type { WrittenTaint } from "../../../karpenter/user-data/kubelet/taints.ts";
import { discardedTaints } from "../../../karpenter/user-data/node/overwritten.ts";
import type { NodeClass } from "../../resources/index.ts";
import { isPlausibleManagedToml, setsTaint } from "../bottlerocket/faults.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { PLACEHOLDER_STARTS } from "../patterns/placeholders.ts";
import type { Read } from "../user-data/model.ts";
import { registersTaint } from "../user-data/node-config.ts";
import { UNREGISTERED_TAINT } from "./keys.ts";

/** The start of a taint's key that is not Karpenter's own. */
const OTHER_TAINT = divergingFrom([UNREGISTERED_TAINT], ` \t\r\n"'#[}${PLACEHOLDER_STARTS}`);

/** The user data lists such a taint where Karpenter puts its own list. Before 1.0, a NodeConfig of the user's won. */
function listsReplacedTaint(nodeClass: NodeClass, cluster: Cluster, key: PatternLike): Condition {
  const { userData } = nodeClass;
  return any(
    all(setsTaint(userData, key), isPlausibleManagedToml(nodeClass, cluster)),
    all(cluster.runs("karpenter", ">=1.0.0"), familyIs(nodeClass, "AL2023"), registersTaint(userData, key)),
  );
}

export function discardsTaint(nodeClass: NodeClass, read: Read, cluster: Cluster): ConditionLike {
  const isOwn = ({ key }: WrittenTaint): boolean => key !== UNREGISTERED_TAINT && key !== "" && !key.startsWith("__");
  return read(nodeClass, {
    portable: () => listsReplacedTaint(nodeClass, cluster, OTHER_TAINT),
    model: (node) => placesOf(discardedTaints(node).filter(isOwn)),
  });
}

export function discardsOnlyUnregistered(nodeClass: NodeClass, read: Read, cluster: Cluster): Condition {
  const listsIt = read(nodeClass, {
    portable: () => listsReplacedTaint(nodeClass, cluster, UNREGISTERED_TAINT),
    model: (node) => placesOf(discardedTaints(node).filter(({ key }) => key === UNREGISTERED_TAINT)),
  });
  return all(listsIt, not(listsReplacedTaint(nodeClass, cluster, OTHER_TAINT)));
}
