import { rule } from "../../../codegen/dsl/index.ts";
import type { DataMap } from "../../../codegen/ir/data.ts";
import { listed } from "../../../karpenter/problem.ts";
import { sentences } from "../../../karpenter/status/conditions.ts";
import { describeUsage } from "../../../karpenter/status/limits.ts";
import { numberAt } from "../../lib/objects/reading.ts";
import { diagnosis, type Dump } from "../../lib/outage/dump.ts";
import { waitsIn } from "../../lib/outage/pending.ts";
import { poolStates } from "../../lib/outage/pools.ts";
import { fullName } from "../../lib/outage/reading.ts";
import { nodePoolV1, objectsOf } from "../../resources/index.ts";

const weightOf = ({ spec }: DataMap): number => numberAt(spec, "weight") ?? 0;

/** A weight and a limit together are the way to fill one pool first, as for a savings plan. */
function overflows(pool: DataMap, dump: Dump): boolean {
  return [...poolStates(dump)].some(
    ([other, { unready, fullOf }]) => weightOf(other) < weightOf(pool) && !unready && !fullOf,
  );
}

export default rule({
  id: "nodepool-at-limit",
  severity: "warning",
  summary: "A NodePool that has reached its limits",
  on: objectsOf(nodePoolV1),
  ...diagnosis("Another node would take this NodePool past its limits, so it launches none.", (pool, dump) => {
    const state = poolStates(dump).get(pool);
    if (!state?.fullOf) return [];
    const position = [...poolStates(dump).keys()].indexOf(pool);
    const waiting = waitsIn(dump).filter(({ answers }) => answers[position]?.state === "full");
    const isMeant = state.usage.limits.get(state.fullOf) === 0 || overflows(pool, dump);
    if (isMeant && waiting.length === 0) return [];
    const pods =
      waiting.length > 0 &&
      `These pods wait for it: ${listed(
        waiting.map(({ pod }) => fullName(pod)),
        3,
      )}.`;
    const message = sentences(`It uses ${describeUsage(state.usage, state.fullOf)}.`, pods);
    return [{ message, path: ["spec", "limits", state.fullOf] }];
  }),
  remedy: "Raise the limit, or find the workload that has grown.",
  details: `It compares \`status.resources\` in a cluster's dump with the limits. A pool is full once its smallest instance type no longer fits,
which may be below the limit itself. Unless pods wait for the pool, it leaves alone a limit of zero, and a pool that overflows into one of lower weight.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
