import { rule } from "../../../codegen/dsl/index.ts";
import { mayHaveGap } from "../../lib/disruption/budget-calendar.ts";
import { BUDGETS_SINCE, BUDGETS_SOURCE, poolWithBudgets } from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-cap-depends-on-date",
  severity: "info",
  summary: "Hours that only a budget for certain dates could cover",
  versions: BUDGETS_SINCE,
  on: poolWithBudgets,
  when: mayHaveGap,
  at: ({ disruption }) => disruption.budgets,
  message: "Some hours are covered only by budgets for certain dates. On other dates, disruption may have no cap.",
  remedy:
    'Add a budget with no schedule and no reasons. To forbid disruption at certain hours, schedule a budget of "0" over them.',
  details: `A schedule that names days of the month or months differs from week to week, so the checker cannot tell whether it
fills the hours that the other budgets leave.`,
  references: [BUDGETS_SOURCE],
});
