// What a pool's budgets add up to over a week, minute by minute.
import { all, any, native, not, type Condition, type Detail } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, isMap, type Data } from "../../../codegen/ir/data.ts";
import type { NodePool } from "../../resources/index.ts";
import { consolidatesBusyNodes, dependsOnBudgets, NO_NODES, REASONS, type Reason } from "./budgets.ts";
import { budgetWeek, describeMinute, type BudgetTimes } from "./cron.ts";

export interface TimedBudget extends BudgetTimes {
  readonly index: number;
  readonly nodes: string;
  readonly isZero: boolean;
  readonly reasons: readonly Reason[];
  /** Absent if it depends on the date. */
  readonly active?: readonly boolean[];
}

/** The CRD takes no more. */
export const MOST_BUDGETS = 50;

const isText = (value: unknown): value is string => typeof value === "string";
const isOptionalText = (value: unknown): value is string | undefined => value === undefined || isText(value);

export function readBudget(budget: Data, index: number): TimedBudget | undefined {
  const [nodes = "10%", schedule, duration, reasons = REASONS] = ["nodes", "schedule", "duration", "reasons"].map(
    (field) => entryOf(budget, field),
  );
  if (!isText(nodes) || !isOptionalText(schedule) || !isOptionalText(duration)) return undefined;
  const week = budgetWeek({ schedule, duration });
  if (week.kind === "invalid" || !isList(reasons) || !reasons.every(isText)) return undefined;
  return {
    index,
    nodes,
    schedule,
    duration,
    isZero: NO_NODES.test(nodes),
    reasons: REASONS.filter((reason) => (reasons as readonly string[]).includes(reason)),
    active: week.kind === "weekly" ? week.active : undefined,
  };
}

/** Finds nothing unless every budget can be read. */
function overTheWeek({ disruption }: NodePool, find: (budgets: TimedBudget[]) => Detail[]): Condition {
  return all(
    disruption.budgets.some(({ schedule }) => schedule.isPresent()),
    native("cron arithmetic", [disruption.budgets], ([list]) => {
      if (!isList(list) || list.length > MOST_BUDGETS || !list.every(isMap)) return [];
      const budgets = list.map(readBudget);
      return budgets.every((budget) => budget !== undefined) ? find(budgets) : [];
    }),
  );
}

/** The first minute from `start` on that no budget covers, if the week has one. */
function nextGap(budgets: readonly TimedBudget[], reason: Reason, start = 0): number | undefined {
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

/** Minutes that no weekly budget covers. Where a budget goes by the date, it may or may not fill them. */
export function hasGap(pool: NodePool, { byDate }: { byDate: boolean }): Condition {
  const gapFor = (reason: Reason): Condition =>
    overTheWeek(pool, (budgets) => {
      if (budgets.some(({ reasons, active }) => !active && reasons.includes(reason)) !== byDate) return [];
      const gap = nextGap(budgets, reason);
      if (gap === undefined) return [];
      const message = `No budget caps disruption for the reason ${reason} at times such as ${describeMinute(gap)} UTC.`;
      return [byDate ? {} : { message }];
    });
  const forDrift = gapFor("Drifted");
  return all(
    dependsOnBudgets(pool),
    any(forDrift, all(not(forDrift), consolidatesBusyNodes(pool), gapFor("Underutilized"))),
  );
}

/** A budget that allows some nodes only at times when, for each of its reasons, another allows none. */
export function hasBudgetInsideFreezes(pool: NodePool): Condition {
  return overTheWeek(pool, (budgets) => {
    const freezes = budgets.filter(({ isZero }) => isZero);
    const isOverridden = ({ isZero, reasons, active }: TimedBudget): boolean => {
      const isFrozen = (reason: Reason): boolean => coverAll(freezes, reason, active);
      return !isZero && reasons.length > 0 && (active?.includes(true) ?? true) && reasons.every(isFrozen);
    };
    return budgets.filter(isOverridden).map(({ index }) => ({ path: [index] }));
  });
}
