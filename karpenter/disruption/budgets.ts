// What a pool's budgets add up to over a week, minute by minute.
import { budgetWeek } from "./cron.ts";

export const REASONS = ["Drifted", "Underutilized", "Empty"] as const;
export type Reason = (typeof REASONS)[number];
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
  readonly isZero: boolean;
  /** Absent if it depends on the date. */
  readonly active?: readonly boolean[];
}

/** Nothing if its times are invalid. */
export function timed({ nodes = "10%", schedule, duration, reasons }: WrittenBudget): TimedBudget | undefined {
  const week = budgetWeek(schedule, duration?.milliseconds);
  if (week === "invalid") return undefined;
  const active = week === "calendar" ? undefined : week;
  return { nodes, schedule, duration, reasons: reasons ?? REASONS, isZero: NO_NODES.test(nodes), active };
}

/** The first minute from `start` on that no budget covers, if the week has one. */
export function nextGap(budgets: readonly TimedBudget[], reason: Reason, start = 0): number | undefined {
  for (let minute = start; minute >= 0;) {
    const covering = budgets.find(({ reasons, active }) => active?.[minute] && reasons.includes(reason));
    if (!covering?.active) return minute;
    minute = covering.active.indexOf(false, minute);
  }
  return undefined;
}

/** Whether the budgets cover every minute in which another is active, or may be. */
function coverAll(budgets: readonly TimedBudget[], reason: Reason, active?: readonly boolean[]): boolean {
  let gap = nextGap(budgets, reason);
  while (gap !== undefined && active?.[gap] === false) {
    const opening = active.indexOf(true, gap);
    gap = opening < 0 ? undefined : nextGap(budgets, reason, opening);
  }
  return gap === undefined;
}

/** It allows some nodes only at times when, for each of its reasons, another budget allows none. */
export function isOverridden({ isZero, reasons, active }: TimedBudget, all: readonly TimedBudget[]): boolean {
  const freezes = all.filter((each) => each.isZero);
  const own = REASONS.filter((reason) => reasons.includes(reason));
  const isFrozen = (reason: Reason): boolean => coverAll(freezes, reason, active);
  return !isZero && own.length > 0 && (active?.includes(true) ?? true) && own.every(isFrozen);
}
