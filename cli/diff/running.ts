// The nodes that a dump of the cluster shows, with their pods.
import { entryOf, type DataMap } from "../../codegen/ir/data.ts";
import { groupBy } from "../../codegen/ir/group-by.ts";
import { tableKey } from "../../karpenter/scheduling/constraints.ts";
import type { Labels } from "../../karpenter/scheduling/instance-types.ts";
import { NODE_POOL_LABEL, PROVISIONER_LABEL } from "../../karpenter/scheduling/labels.ts";
import { domainOf } from "../../karpenter/scheduling/pool.ts";
import { poolOf } from "../../policies/lib/instance-types/pool.ts";
import { entriesOf, textAt } from "../../policies/lib/objects/reading.ts";
import { nameOf } from "../check/finding.ts";
import { diverge, type Branch } from "../clusters/branches.ts";
import type { Member } from "../clusters/group.ts";

/** An object of a dump. One that was given apart from the manifests has no branches, and so is in every cluster. */
export interface Dumped {
  readonly object: DataMap;
  readonly branches: readonly Branch[];
}

export interface RunningNode {
  readonly name: string;
  /** With the keys that constraints have. */
  readonly labels: Labels;
  readonly claim?: DataMap;
  readonly node?: DataMap;
  readonly pods: readonly DataMap[];
}

export function isNodeOrClaim({ object: { apiVersion, kind } }: Pick<Dumped, "object">): boolean {
  return kind === "Node"
    ? apiVersion === "v1"
    : /^(?:NodeClaim|Machine)$/.test(String(kind)) && String(apiVersion).startsWith("karpenter.sh/");
}

const poolNameOf = ({ object }: Dumped): string | undefined =>
  textAt(object.metadata, "labels", NODE_POOL_LABEL) ?? textAt(object.metadata, "labels", PROVISIONER_LABEL);

/** A claim that has no node yet goes by its own name. */
const nodeNameOf = ({ object }: Dumped): string => textAt(object.status, "nodeName") ?? nameOf(object).name;

const isRunningPod = ({ object }: Dumped): boolean =>
  object.kind === "Pod" && !["Succeeded", "Failed"].includes(textAt(object.status, "phase") ?? "");

export class Running {
  private readonly byPool: ReadonlyMap<string | undefined, readonly Dumped[]>;
  private readonly podsByNode: ReadonlyMap<string | undefined, readonly Dumped[]>;

  constructor(readonly objects: readonly Dumped[]) {
    this.byPool = groupBy(objects.filter(isNodeOrClaim), poolNameOf);
    this.podsByNode = groupBy(objects.filter(isRunningPod), ({ object }) => textAt(object.spec, "nodeName"));
  }

  nodesOf({ source, branches }: Member): RunningNode[] {
    const domain = domainOf(poolOf(source.object).provider);
    const own = (this.byPool.get(nameOf(source.object).name) ?? []).filter((each) => !diverge(branches, each.branches));
    return [...groupBy(own, nodeNameOf)].map(([name, parts]) => {
      const [claim, node] = [false, true].map(
        (isNode) => parts.find(({ object }) => (object.kind === "Node") === isNode)?.object,
      );
      // Karpenter tests the claim's labels, and a node may have more.
      const labels = entriesOf(entryOf((claim ?? node)?.metadata, "labels"));
      return {
        name,
        labels: new Map(labels.map(([key, value]) => [tableKey(key, domain), String(value)])),
        claim,
        node,
        pods: (this.podsByNode.get(name) ?? []).map(({ object }) => object),
      };
    });
  }
}
