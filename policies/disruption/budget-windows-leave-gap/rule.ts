import { rule } from "../../../codegen/dsl/index.ts";
import { hasWeeklyGap } from "../../lib/disruption/budget-calendar.ts";
import { BUDGETS_SINCE, BUDGETS_SOURCE, poolWithBudgets } from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-windows-leave-gap",
  severity: "warning",
  summary: "Budget windows with a gap between them",
  versions: BUDGETS_SINCE,
  on: poolWithBudgets,
  when: hasWeeklyGap,
  at: ({ disruption }) => disruption.budgets,
  message:
    "Between these windows no budget covers drift or consolidation, so any number of nodes can be disrupted at once.",
  remedy:
    'Add a budget with no schedule and no reasons. To forbid disruption at certain hours, schedule a budget of "0" over them.',
  details: `The checker lays the windows out over a week, and names a time that none covers. Windows that are plainly too short
to fill a week are reported by \`budget-unlimited-outside-window\`, in every engine.`,
  references: [BUDGETS_SOURCE],
});
