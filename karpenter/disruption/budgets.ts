// What a pool's budgets add up to over a week, minute by minute.
import { has, lacks, type Release } from "../releases/versions.ts";
import { budgetWeek } from "./cron.ts";

export const REASONS = ["Drifted", "Underutilized", "Empty"] as const;
/** Node repair is behind a feature gate, so a budget is taken to be meant for it only if it says so. */
export const REPAIR = "Unhealthy";

export type Reason = (typeof REASONS)[number] | typeof REPAIR;

/** Whether a budget that lists no reasons limits node repair. */
export function limitsRepairByDefault(release: Release): boolean {
  return has(release, "unhealthyReason") && lacks(release, "defaultReasonsOmitUnhealthy");
}

/** What the CRD takes for `nodes`. */
export const NODES = /[0-9]+|(?:[0-9]{1,2}|100)%/;
export const NO_NODES = /^0+%?$/;

/** The CRD takes no more. */
export const MOST_BUDGETS = 50;

interface WrittenBudget {
  readonly nodes?: string;
  readonly schedule?: string;
  readonly duration?: { readonly text: string; readonly milliseconds: number };
  readonly reasons?: readonly string[];
}

export interface TimedBudget extends WrittenBudget {
  readonly nodes: string;
  readonly reasons: readonly string[];
  readonly listsReasons: boolean;
  readonly isZero: boolean;
  /** Absent if it depends on the date. */
  readonly active?: Uint8Array;
}

/** Nothing if its times are invalid. */
export function timed({ nodes = "10%", schedule, duration, reasons }: WrittenBudget): TimedBudget | undefined {
  const week = budgetWeek(schedule, duration?.milliseconds);
  if (week === "invalid") return undefined;
  const active = week === "calendar" ? undefined : week;
  return {
    nodes,
    schedule,
    duration,
    reasons: reasons ?? REASONS,
    listsReasons: reasons !== undefined,
    isZero: NO_NODES.test(nodes),
    active,
  };
}

/** The first minute from `start` on that no budget covers, if the week has one. */
export function nextGap(budgets: readonly TimedBudget[], reason: Reason, start = 0): number | undefined {
  for (let minute = start; minute >= 0;) {
    const covering = budgets.find(({ reasons, active }) => active?.[minute] && reasons.includes(reason));
    if (!covering?.active) return minute;
    minute = covering.active.indexOf(0, minute);
  }
  return undefined;
}

/** Whether the budgets cover every minute in which another is active, or may be. */
function coverAll(budgets: readonly TimedBudget[], reason: Reason, active?: Uint8Array): boolean {
  let gap = nextGap(budgets, reason);
  while (gap !== undefined && active?.[gap] === 0) {
    const opening = active.indexOf(1, gap);
    gap = opening < 0 ? undefined : nextGap(budgets, reason, opening);
  }
  return gap === undefined;
}

/** It allows some nodes only at times when, for each of its reasons, another budget allows none. */
export function isOverridden(
  { isZero, reasons, active }: TimedBudget,
  all: readonly TimedBudget[],
  release: Release,
): boolean {
  const everyReason: Reason[] = [...REASONS, REPAIR];
  const freezes = all
    .filter((each) => each.isZero)
    .map((each) => (!each.listsReasons && limitsRepairByDefault(release) ? { ...each, reasons: everyReason } : each));
  const own = everyReason.filter((reason) => reasons.includes(reason));
  const isFrozen = (reason: Reason): boolean => coverAll(freezes, reason, active);
  return !isZero && own.length > 0 && (active?.includes(1) ?? true) && own.every(isFrozen);
}
