// Reads NodeClaims into the model of their life cycle.
import type { DataMap } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { OS, TYPE } from "../../../karpenter/scheduling/labels.ts";
import { stallOf, type Stage, type Stall } from "../../../karpenter/status/claims.ts";
import { conditionOf } from "../../../karpenter/status/conditions.ts";
import { node, nodeClaimV1 } from "../../resources/index.ts";
import { readTaint } from "../instance-types/inputs.ts";
import { mapsIn, textAt, valueAt } from "../objects/reading.ts";
import { bootFaultsOf } from "./boot-faults.ts";
import type { Diagnose, Dump } from "./dump.ts";
import { conditionsOf, isDeleting, poolNameOf, timeAt } from "./reading.ts";

const labelOf = ({ metadata }: DataMap, key: string): string | undefined => textAt(metadata, "labels", key);

export function stallIn(claim: DataMap, dump: Dump): Stall | undefined {
  const ownNode = dump.named(node.kind, textAt(claim.status, "nodeName"));
  return stallOf(
    {
      conditions: conditionsOf(claim),
      createdAt: timeAt(claim.metadata, "creationTimestamp"),
      isDeleting: isDeleting(claim),
      bootsSlowly: labelOf(claim, OS) === "windows" || /\.metal/.test(labelOf(claim, TYPE) ?? ""),
      startupTaints: mapsIn(valueAt(claim.spec, "startupTaints")).map(readTaint),
      bootFaults: () => bootFaultsOf(dump.classOf(claim.spec), dump.cluster),
      nodeReady: ownNode && conditionOf(conditionsOf(ownNode), "Ready"),
    },
    dump.now,
  );
}

export function stuckBefore(stage: Stage): Diagnose {
  return (claim, dump) => {
    const stall = stallIn(claim, dump);
    return stall?.stage === stage ? [stall] : [];
  };
}

/** Its node is on its way, and may be meant for a pod that is still Pending. */
export function isStarting(claim: DataMap, dump: Dump): boolean {
  const isDone = conditionOf(conditionsOf(claim), "Initialized")?.status === "True";
  return !isDone && !isDeleting(claim) && !stallIn(claim, dump);
}

export const claimsByPool = memoized((dump: Dump) => groupBy(dump.all(nodeClaimV1), poolNameOf));
