import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import {
  BUDGETS_SOURCE,
  hasOverriddenBudget,
  isAlwaysActive,
  isBlockedForGood,
  isZero,
  neverExpires,
  poolWithBudgets,
} from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-turns-disruption-off",
  severity: "info",
  summary: "A zero budget that always applies",
  versions: releasesWith("budgets"),
  on: poolWithBudgets,
  when: (pool, cluster) =>
    all(
      pool.disruption.budgets.some((budget) => all(isZero(budget), isAlwaysActive(budget)).at(budget.nodes)),
      not(hasOverriddenBudget(pool, cluster)),
      not(all(neverExpires(pool), isBlockedForGood(pool, "Drifted"))),
    ),
  message:
    "This budget of 0 nodes always applies, so it turns off disruption for its reasons. From Karpenter 1.0, nodes still expire.",
  remedy: "To limit it to certain hours, add a schedule, and a duration that ends before the next start.",
  details: `It is the documented way to switch consolidation or drift off, so this is only a reminder. Where it overrides
another budget, \`budget-always-zero\` reports it; where nodes never expire either, \`nodes-never-replaced\` does.`,
  symptoms: ["No allowed disruptions for disruption reason", "due to blocking budget"],
  references: [BUDGETS_SOURCE],
});
