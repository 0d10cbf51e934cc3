// Asks the model what a pool's budgets add up to over a week.
import { all, any, native, not, type Cluster, type Condition, type Detail } from "../../../codegen/dsl/index.ts";
import { convert } from "../../../codegen/evaluate/convert.ts";
import { entryOf, isList, isMap, type Data } from "../../../codegen/ir/data.ts";
import { BATCH, rememberRecent } from "../../../codegen/ir/recent.ts";
import {
  isOverridden,
  MOST_BUDGETS,
  nextGap,
  timed,
  type Reason,
  type TimedBudget,
} from "../../../karpenter/disruption/budgets.ts";
import { describeMinute } from "../../../karpenter/disruption/cron.ts";
import type { NodePool } from "../../resources/index.ts";
import { dependsOnBudgets, mayConsolidateBusyNodes } from "./budgets.ts";

const isText = (value: unknown): value is string => typeof value === "string";
const isOptionalText = (value: unknown): value is string | undefined => value === undefined || isText(value);

function readBudget(budget: Data): TimedBudget | undefined {
  const [nodes, schedule, text, reasons] = ["nodes", "schedule", "duration", "reasons"].map((field) =>
    entryOf(budget, field),
  );
  if (!isOptionalText(nodes) || !isOptionalText(schedule) || !isOptionalText(text)) return undefined;
  if (reasons !== undefined && !(isList(reasons) && reasons.every(isText))) return undefined;
  if (text === undefined) return timed({ nodes, schedule, reasons });
  const milliseconds = convert("milliseconds", text);
  return milliseconds === undefined ? undefined : timed({ nodes, schedule, reasons, duration: { text, milliseconds } });
}

/** Nothing unless every budget can be read. */
export function readBudgets(list: Data | undefined): TimedBudget[] | undefined {
  const budgets = isList(list) && list.length <= MOST_BUDGETS ? list.map(readBudget) : [undefined];
  return budgets.every((budget) => budget !== undefined) ? budgets : undefined;
}

/** By their text: several rules ask, most pools have the same budgets, and each budget takes a byte for each minute. */
const readOnce = rememberRecent((text: string) => readBudgets(JSON.parse(text) as Data) ?? [], BATCH);

function overTheWeek({ disruption }: NodePool, find: (budgets: TimedBudget[]) => Detail[]): Condition {
  return all(
    disruption.budgets.some(({ schedule }) => schedule.isPresent()),
    native("cron arithmetic", [disruption.budgets], ([list]) => {
      const budgets = isList(list) && list.every(isMap) ? readOnce(JSON.stringify(list)) : [];
      return budgets.length > 0 ? find(budgets) : [];
    }),
  );
}

/** Minutes that no weekly budget covers. Where a budget goes by the date, it may or may not fill them. */
export function hasGap(pool: NodePool, { byDate }: { byDate: boolean }): Condition {
  const gapFor = (reason: Reason): Condition =>
    overTheWeek(pool, (budgets) => {
      if (budgets.some(({ reasons, active }) => !active && reasons.includes(reason)) !== byDate) return [];
      const gap = nextGap(budgets, reason);
      if (gap === undefined) return [];
      const message = `At times such as ${describeMinute(gap)} UTC, no budget applies to ${reason} nodes. Karpenter can then disrupt all of them at once.`;
      return [byDate ? {} : { message }];
    });
  const forDrift = gapFor("Drifted");
  return all(
    any(forDrift, all(not(forDrift), mayConsolidateBusyNodes(pool), gapFor("Underutilized"))),
    dependsOnBudgets(pool),
  );
}

export function hasBudgetInsideFreezes(pool: NodePool, cluster: Cluster): Condition {
  return overTheWeek(pool, (budgets) =>
    budgets.flatMap((budget, index) => (isOverridden(budget, budgets, cluster) ? [{ path: [index] }] : [])),
  );
}
