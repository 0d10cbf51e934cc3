import { all, any, divergingFrom, type Cluster, type Condition, type PatternLike } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { isPlausibleManagedToml, setsTaint } from "../bottlerocket/faults.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { PLACEHOLDER_STARTS } from "../patterns/placeholders.ts";
import { registersTaint } from "../user-data/node-config.ts";
import { UNREGISTERED_TAINT } from "./keys.ts";

/** The start of a taint's key that is not Karpenter's own. */
export const OTHER_TAINT = divergingFrom([UNREGISTERED_TAINT], ` \t\r\n"'#[}${PLACEHOLDER_STARTS}`);

/** The user data lists such a taint where Karpenter puts its own list. Before 1.0, a NodeConfig of the user's won. */
export function listsReplacedTaint(nodeClass: NodeClass, cluster: Cluster, key: PatternLike): Condition {
  const { userData } = nodeClass;
  return any(
    all(setsTaint(userData, key), isPlausibleManagedToml(nodeClass, cluster)),
    all(cluster.runs("karpenter", ">=1.0.0"), familyIs(nodeClass, "AL2023"), registersTaint(userData, key)),
  );
}
