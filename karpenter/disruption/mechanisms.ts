// What can take a pool's nodes away, and when. `null` is for what is not known or does not apply.
import { API_RANGES, has, lacks, type Release } from "../releases/versions.ts";
import { NODES, REASONS, type TimedBudget } from "./budgets.ts";
import { weekOf, type Week } from "./weeks.ts";

/** Seconds, or `false` if it is turned off. */
export type Period = number | false | null;

export interface DisruptionSettings {
  readonly api: keyof typeof API_RANGES;
  readonly isAutoMode: boolean;
  readonly allowsSpot: boolean | null;
  readonly doNotDisrupt: boolean | null;
  readonly consolidation: Consolidation;
  /** This and the budgets have their CRD's default, unless the pool sets them. */
  readonly lifetime: Period;
  readonly setsLifetime: boolean;
  readonly budgets: readonly TimedBudget[] | "invalid" | "unknown";
  readonly setsBudgets: boolean;
  readonly grace: Period;
}

export interface Consolidation {
  readonly enabled: boolean | null;
  readonly policy: string | null;
  readonly afterSeconds: number | null;
}

export interface Mechanism {
  readonly enabled: boolean | null;
  readonly limitedByBudgets: boolean;
}

export interface Disruption {
  readonly consolidation: Mechanism & Consolidation;
  readonly drift: Mechanism;
  readonly expiry: Mechanism & { readonly afterSeconds: number | null };
  readonly spotInterruption: Mechanism;
  /** Every node is annotated to be left alone, which stops consolidation and drift. */
  readonly doNotDisrupt: boolean | null;
  /** With `enabled`, a drain ends by force after that long. */
  readonly terminationGracePeriod: { readonly enabled: boolean | null; readonly seconds: number | null };
  readonly budgets: Budgets;
}

export interface Budgets {
  /** Only `default` and `set` have weeks. */
  readonly state: "default" | "set" | "invalid" | "unknown" | "unsupported";
  readonly weeks: readonly Week[];
}

const VALID_NODES = new RegExp(`^(?:${NODES.source})$`);
const DAY = 24 * 60 * 60;

/** Auto Mode has a default of its own, and a limit. */
function lifetimeOf({ isAutoMode, lifetime, setsLifetime }: DisruptionSettings): Period {
  if (!isAutoMode) return lifetime;
  if (!setsLifetime) return 14 * DAY;
  return lifetime === null ? null : Math.min(lifetime === false ? Infinity : lifetime, 21 * DAY);
}

const isOn = (span: Period): boolean | null => (typeof span === "number" ? true : span);
const secondsOf = (span: Period): number | null => (span === false ? null : span);

function budgetsOf({ budgets, setsBudgets }: DisruptionSettings, reasons: readonly Week["reason"][]): Budgets {
  if (typeof budgets === "string") return { state: budgets, weeks: [] };
  if (!budgets.every(({ nodes }) => VALID_NODES.test(nodes))) return { state: "invalid", weeks: [] };
  return { state: setsBudgets ? "set" : "default", weeks: reasons.map((reason) => weekOf(budgets, reason)) };
}

export function disruptionOf(pool: DisruptionSettings, release: Release): Disruption {
  const { api, consolidation, grace } = pool;
  const hasBudgets = api === "v1" || (api === "v1beta1" && has(release, "budgets"));
  // Drift was behind a feature gate, and off by default, until 0.33.
  const drifts = api === "v1alpha5" || lacks(release, "driftByDefault") ? null : true;
  const [lifetime, limitsExpiry] = [lifetimeOf(pool), hasBudgets && api === "v1beta1"];
  const possible = {
    Drifted: true,
    Underutilized: consolidation.enabled !== false && consolidation.policy !== "WhenEmpty",
    Empty: consolidation.enabled !== false,
    Expired: lifetime !== false && limitsExpiry,
  };
  const reasons = [...REASONS, "Expired" as const].filter((reason) => possible[reason]);
  return {
    consolidation: { ...consolidation, limitedByBudgets: hasBudgets },
    drift: { enabled: drifts, limitedByBudgets: hasBudgets },
    expiry: { enabled: isOn(lifetime), limitedByBudgets: limitsExpiry, afterSeconds: secondsOf(lifetime) },
    spotInterruption: { enabled: pool.allowsSpot, limitedByBudgets: false },
    doNotDisrupt: pool.doNotDisrupt,
    terminationGracePeriod: { enabled: isOn(grace), seconds: secondsOf(grace) },
    budgets: hasBudgets ? budgetsOf(pool, reasons) : { state: "unsupported", weeks: [] },
  };
}
