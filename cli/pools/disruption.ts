// Gathers a pool's settings for disruption.
import { all, not } from "../../codegen/dsl/index.ts";
import type { Result, Truth } from "../../codegen/evaluate/context.ts";
import { entryOf, Unknown, type DataMap } from "../../codegen/ir/data.ts";
import type { Consolidation, DisruptionSettings, Period } from "../../karpenter/disruption/mechanisms.ts";
import { readBudgets } from "../../policies/lib/disruption/budget-calendar.ts";
import { isPermanentlyProtected } from "../../policies/lib/disruption/do-not-disrupt.ts";
import { expireAfterOf } from "../../policies/lib/disruption/lifetimes.ts";
import { nodeGrace } from "../../policies/lib/disruption/node-grace.ts";
import { poolOf } from "../../policies/lib/instance-types/pool.ts";
import { holdsUnknown, reader, tester, valueAt } from "../../policies/lib/objects/reading.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1, provisioner } from "../../policies/resources/index.ts";

const lifetimeOf = reader(nodePool, ({ lifetime }) => lifetime);
const neverExpires = tester(nodePool, ({ resource }) =>
  expireAfterOf(resource)
    .equals("Never")
    .or(all(resource.is(provisioner), resource.as(provisioner).spec.ttlSecondsUntilExpired.isAbsent())),
);
const lacksGrace = tester(nodePoolV1, ({ spec }) => spec.template.spec.terminationGracePeriod.isAbsent());
const graceOf = reader(nodePool, nodeGrace);
const budgetListOf = reader(nodePool, ({ disruption }) => disruption.budgets);
const isProtected = tester(nodePool, ({ nodeAnnotations }) => isPermanentlyProtected(nodeAnnotations));
const consolidates = tester(nodePool, ({ disruption, replicas }) =>
  all(not(disruption.consolidateAfter.equals("Never")), replicas.isAbsent()),
);
const delayOf = reader(nodePool, ({ disruption }) => disruption.consolidateAfter.asDuration());
const policyOf = reader(nodePoolV1, ({ spec }) => spec.disruption.consolidationPolicy);
const betaPolicyOf = reader(nodePoolV1beta1, ({ spec }) => spec.disruption.consolidationPolicy);

const secondsOf = (milliseconds: Result): number | null =>
  typeof milliseconds === "number" ? milliseconds / 1000 : null;

/** What is neither a duration nor turned off is a placeholder or a mistake. */
const periodOf = (milliseconds: Result, isOff: Truth): Period => secondsOf(milliseconds) ?? (isOff ? false : null);

function provisionerConsolidation({ spec }: DataMap): Consolidation {
  const enabled = valueAt(spec, "consolidation", "enabled");
  const whenEmpty = entryOf(spec, "ttlSecondsAfterEmpty");
  if (enabled === true) return { enabled, policy: "WhenUnderutilized", afterSeconds: null };
  if (typeof whenEmpty === "number") return { enabled: true, policy: "WhenEmpty", afterSeconds: whenEmpty };
  const isKnown = ![enabled, whenEmpty].some((value) => value instanceof Unknown);
  return { enabled: isKnown ? false : null, policy: null, afterSeconds: null };
}

function consolidationOf(pool: DataMap): Consolidation {
  if (pool.kind === provisioner.kind) return provisionerConsolidation(pool);
  const enabled = consolidates(pool) ?? null;
  const policy = (pool.apiVersion === nodePoolV1.apiVersion ? policyOf : betaPolicyOf)(pool);
  return {
    enabled,
    policy: enabled !== false && typeof policy === "string" ? policy : null,
    afterSeconds: enabled === false ? null : secondsOf(delayOf(pool)),
  };
}

export function disruptionSettingsOf(pool: DataMap, capacityTypes: readonly string[] | null): DisruptionSettings {
  const budgets = budgetListOf(pool);
  return {
    api: pool.kind === provisioner.kind ? "v1alpha5" : pool.apiVersion === nodePoolV1.apiVersion ? "v1" : "v1beta1",
    isAutoMode: poolOf(pool).provider === "auto-mode",
    allowsSpot: capacityTypes && capacityTypes.includes("spot"),
    doNotDisrupt: isProtected(pool) ?? null,
    consolidation: consolidationOf(pool),
    lifetime: periodOf(lifetimeOf(pool), neverExpires(pool)),
    setsLifetime: valueAt(pool.spec, "template", "spec", "expireAfter") !== undefined,
    budgets: holdsUnknown(budgets) ? "unknown" : (readBudgets(budgets) ?? "invalid"),
    setsBudgets: valueAt(pool.spec, "disruption", "budgets") !== undefined,
    grace: periodOf(graceOf(pool), lacksGrace(pool)),
  };
}
