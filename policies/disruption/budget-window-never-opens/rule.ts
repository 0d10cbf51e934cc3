import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { hasBudgetInsideFreezes } from "../../lib/disruption/budget-calendar.ts";
import {
  BUDGETS_SINCE,
  BUDGETS_SOURCE,
  hasOverriddenBudget,
  hasUnusableSchedule,
  poolWithBudgets,
} from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-window-never-opens",
  severity: "warning",
  summary: "A budget that applies only while zero budgets do",
  versions: BUDGETS_SINCE,
  on: poolWithBudgets,
  when: (pool) => all(not(any(hasOverriddenBudget(pool), hasUnusableSchedule(pool))), hasBudgetInsideFreezes(pool)),
  message: "This budget never allows anything: whenever it applies, a zero budget for the same reasons does too.",
  remedy:
    "Shorten or move the windows of the zero budgets. Schedules are in UTC, and each start lasts the whole duration.",
  details: `The checker lays the windows out over a week. It finds zero budgets that together leave no time free, and a window
that lies wholly inside them. The forms that need no arithmetic are reported by \`budget-always-zero\`, in every
engine.`,
  symptoms: ["No allowed disruptions for disruption reason", "due to blocking budget"],
  references: [BUDGETS_SOURCE],
});
