import { rule } from "../../../codegen/dsl/index.ts";
import { BUDGETS_SINCE, BUDGETS_SOURCE, hasOverriddenBudget, poolWithBudgets } from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-always-zero",
  severity: "warning",
  summary: "A budget that a permanent zero budget overrides",
  versions: BUDGETS_SINCE,
  on: poolWithBudgets,
  when: hasOverriddenBudget,
  message:
    "This budget never allows anything: a zero budget for the same reasons always applies, and the strictest wins.",
  remedy: "To confine disruption to a window, schedule the zero budget over the hours that you want to protect.",
  details: `Budgets only restrict. A scheduled budget of 10% beside an unscheduled one of 0 does not open a maintenance window.
A zero budget whose \`duration\` reaches its next start, such as \`@daily\` with \`24h\`, is just as permanent.

Budgets for different reasons do not affect each other. A zero budget that overrides no other is left to
\`budget-turns-disruption-off\`.`,
  symptoms: ["No allowed disruptions for disruption reason", "due to blocking budget"],
  references: [BUDGETS_SOURCE],
});
