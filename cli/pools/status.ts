// What a cluster's dump shows of a pool as it is now.
import { NODE } from "../../codegen/dsl/conditions.ts";
import { related, type Cluster } from "../../codegen/dsl/index.ts";
import type { NodeOf } from "../../codegen/ir/nodes.ts";
import { describeUsage } from "../../karpenter/status/limits.ts";
import { conditionOf } from "../../karpenter/status/conditions.ts";
import { entriesOf, valueAt } from "../../policies/lib/objects/reading.ts";
import { LIVE_OBJECTS, sharedDump } from "../../policies/lib/outage/dump.ts";
import { heldNodesOf } from "../../policies/lib/outage/holds.ts";
import { poolStates } from "../../policies/lib/outage/pools.ts";
import { conditionsOf } from "../../policies/lib/outage/reading.ts";
import type { Clusters, Member } from "../clusters/group.ts";
import type { PoolStatus } from "./overview.ts";
import { neighboursIn, worldOf } from "./workloads.ts";

const LOOKUP = related(LIVE_OBJECTS)[NODE] as NodeOf<"related">;

export function statusOf(member: Member, clusters: Clusters, cluster: Cluster): PoolStatus | null {
  const { object: pool } = member;
  if (entriesOf(pool.status).length === 0) return null;
  const dump = sharedDump(worldOf(clusters).around(member).objects(LOOKUP), neighboursIn(clusters)(member), cluster);
  const state = poolStates(dump).get(pool);
  if (!state) return null;
  const { unready, fullOf, usage, trouble } = state;
  const used = entriesOf(valueAt(pool.status, "resources"));
  return {
    ready: unready ? false : conditionOf(conditionsOf(pool), "Ready")?.status === "True" || null,
    used: Object.fromEntries(used.map(([resource, amount]) => [resource, String(amount)])),
    problems: [
      ...(unready ? [{ kind: "not-ready", reason: unready } as const] : []),
      ...(fullOf ? [{ kind: "at-limit", reason: `it uses ${describeUsage(usage, fullOf)}` } as const] : []),
      ...(trouble && !unready ? [{ kind: "launches-fail", reason: trouble } as const] : []),
      ...heldNodesOf(pool, dump).map((reason) => ({ kind: "node-held", reason }) as const),
    ],
  };
}
