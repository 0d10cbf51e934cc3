import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { hasBudgetInsideFreezes } from "../../lib/disruption/budget-calendar.ts";
import {
  BUDGETS_SOURCE,
  hasOverriddenBudget,
  hasUnusableSchedule,
  poolWithBudgets,
} from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-always-zero",
  summary: "A disruption budget that a zero budget overrides",
  versions: releasesWith("budgets"),
  on: poolWithBudgets,
  cases: [
    {
      severity: "warning",
      when: hasOverriddenBudget,
      message:
        "This budget never allows any disruption. A budget of 0 nodes for the same reasons always applies, and the strictest budget wins.",
    },
    {
      id: "budget-window-never-opens",
      severity: "warning",
      exactly: (pool, cluster) => all(hasBudgetInsideFreezes(pool, cluster), not(hasUnusableSchedule(pool))),
      message:
        "This budget never allows any disruption. Whenever it applies, a budget of 0 nodes for the same reasons applies too, and the strictest budget wins.",
    },
  ],
  remedy: "Give the zero budget a schedule and a duration that cover only the hours to protect. Schedules are in UTC.",
  details: `Budgets only restrict. A scheduled budget of 10% beside an unscheduled one of 0 does not open a maintenance window.
A zero budget whose \`duration\` reaches its next start, such as \`@daily\` with \`24h\`, is just as permanent.

Budgets for different reasons do not affect each other. A zero budget that overrides no other is left to
\`budget-turns-disruption-off\`.

A budget without \`reasons\` also limits the repair of \`Unhealthy\` nodes in Karpenter 1.15, but not from 1.16 on.

The checker also lays the windows out over a week. It finds zero budgets that together leave no time free, and a window that lies wholly
inside them. Each start lasts the whole duration.`,
  symptoms: ["No allowed disruptions for disruption reason", "due to blocking budget"],
  references: [BUDGETS_SOURCE],
});
