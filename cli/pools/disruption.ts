// What can take a pool's nodes away, and when.
import { all, hours, not, variant, type Cluster } from "../../codegen/dsl/index.ts";
import type { Result, Truth } from "../../codegen/evaluate/context.ts";
import { entryOf, Unknown, type DataMap } from "../../codegen/ir/data.ts";
import { BUDGETS_SINCE } from "../../policies/lib/disruption/budgets.ts";
import { isPermanentlyProtected } from "../../policies/lib/disruption/do-not-disrupt.ts";
import { reader, tester } from "../../policies/lib/instance-types/reading.ts";
import { nodeGrace } from "../../policies/lib/disruption/node-grace.ts";
import { isAutoModePool } from "../../policies/lib/requirements/providers.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1, provisioner } from "../../policies/resources/index.ts";
import type { Disruption, Week } from "./overview.ts";
import { budgetsOf } from "./weeks.ts";

type Consolidation = Omit<Disruption["consolidation"], "limitedByBudgets">;

const lifetimeOf = reader(nodePool, ({ lifetime }) => lifetime);
const neverExpires = tester(nodePool, ({ resource }) =>
  resource
    .select(
      "expire_after",
      variant([nodePoolV1], ({ spec }) => spec.template.spec.expireAfter),
      variant([nodePoolV1beta1], ({ spec }) => spec.disruption.expireAfter),
    )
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

/** A span that is neither a duration nor turned off is a placeholder or a mistake. */
const isSet = (span: Result, isOff: Truth): boolean | null => typeof span === "number" || (isOff ? false : null);

const isAutoMode = tester(nodePool, isAutoModePool);
const AUTO_MODE_LIFETIME = { byDefault: hours(336), atMost: hours(21 * 24) };

function effectiveLifetime(pool: DataMap): Result {
  const lifetime = lifetimeOf(pool);
  if (!isAutoMode(pool)) return lifetime;
  const { byDefault, atMost } = AUTO_MODE_LIFETIME;
  if (entryOf(entryOf(entryOf(pool.spec, "template"), "spec"), "expireAfter") === undefined) return byDefault;
  if (typeof lifetime === "number") return Math.min(lifetime, atMost);
  return neverExpires(pool) ? atMost : lifetime;
}

function provisionerConsolidation({ spec }: DataMap): Consolidation {
  const [enabled, whenEmpty] = [
    entryOf(entryOf(spec, "consolidation"), "enabled"),
    entryOf(spec, "ttlSecondsAfterEmpty"),
  ];
  if (enabled === true) return { enabled, policy: "WhenUnderutilized", afterSeconds: null };
  if (typeof whenEmpty === "number") return { enabled: true, policy: "WhenEmpty", afterSeconds: whenEmpty };
  return {
    enabled: [enabled, whenEmpty].some((value) => value instanceof Unknown) ? null : false,
    policy: null,
    afterSeconds: null,
  };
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

export function disruptionOf(pool: DataMap, allowsSpot: boolean | null, cluster: Cluster): Disruption {
  const hasBudgets =
    pool.kind !== provisioner.kind &&
    (pool.apiVersion === nodePoolV1.apiVersion || cluster.runs("karpenter", BUDGETS_SINCE.karpenter));
  // Drift was behind a feature gate, and off by default, until 0.33.
  const drifts = pool.kind === provisioner.kind || cluster.runs("karpenter", "<0.33.0") ? null : true;
  const [lifetime, grace, consolidation] = [effectiveLifetime(pool), graceOf(pool), consolidationOf(pool)];
  const expiry = {
    enabled: isSet(lifetime, neverExpires(pool)),
    limitedByBudgets: hasBudgets && pool.apiVersion === nodePoolV1beta1.apiVersion,
    afterSeconds: secondsOf(lifetime),
  };
  const possible: [Week["reason"], boolean][] = [
    ["Drifted", true],
    ["Underutilized", consolidation.enabled !== false && consolidation.policy !== "WhenEmpty"],
    ["Empty", consolidation.enabled !== false],
    ["Expired", expiry.enabled !== false && expiry.limitedByBudgets],
  ];
  const reasons = possible.flatMap(([reason, isPossible]) => (isPossible ? [reason] : []));
  const isDefault = entryOf(entryOf(pool.spec, "disruption"), "budgets") === undefined;
  return {
    consolidation: { ...consolidation, limitedByBudgets: hasBudgets },
    drift: { enabled: drifts, limitedByBudgets: hasBudgets },
    expiry,
    spotInterruption: { enabled: allowsSpot, limitedByBudgets: false },
    doNotDisrupt: isProtected(pool) ?? null,
    terminationGracePeriod: { enabled: isSet(grace, lacksGrace(pool)), seconds: secondsOf(grace) },
    budgets: hasBudgets ? budgetsOf(budgetListOf(pool), reasons, isDefault) : { state: "unsupported", weeks: [] },
  };
}
