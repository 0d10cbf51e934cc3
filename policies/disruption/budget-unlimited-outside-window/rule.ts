import { all, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { hasGap } from "../../lib/disruption/budget-calendar.ts";
import { BUDGETS_SOURCE, dependsOnBudgets, hasPlainGap, poolWithBudgets } from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-unlimited-outside-window",
  summary: "Disruption budgets that leave some hours with no limit",
  versions: releasesWith("budgets"),
  on: poolWithBudgets,
  at: ({ disruption }) => disruption.budgets,
  cases: [
    {
      severity: "warning",
      when: (pool) => all(hasPlainGap(pool), dependsOnBudgets(pool)),
      message:
        "At some hours no budget applies to drift or consolidation. Karpenter can then disrupt any number of nodes at once.",
    },
    {
      id: "budget-windows-leave-gap",
      severity: "warning",
      exactly: (pool) => hasGap(pool, { byDate: false }),
      message:
        "Between these windows no budget applies to drift or consolidation. Karpenter can then disrupt any number of nodes at once.",
    },
    {
      id: "budget-cap-depends-on-date",
      severity: "info",
      exactly: (pool) => hasGap(pool, { byDate: true }),
      message:
        "Some hours have a budget only on certain dates. On other dates, Karpenter may disrupt any number of nodes at once.",
    },
  ],
  remedy:
    'Add a budget with no schedule and no reasons, such as nodes: "10%". To forbid disruption at certain hours, schedule a budget of "0" for them.',
  details: `The default of 10% holds only while \`budgets\` is left out. A scheduled budget limits disruption inside its window,
and does not confine disruption to it. A budget with \`reasons\` says nothing about the other reasons.

The rule fires when the windows for \`Drifted\` or \`Underutilized\` add up to less than a week, or there are none.
\`Underutilized\` does not count in a pool that never consolidates busy nodes, and \`Empty\` never does.

The checker also lays the windows out over a week, and names a time that none covers. A schedule that names days of the month or months
differs from week to week, so it cannot tell whether that fills the gap, and reports \`info\`.`,
  references: [BUDGETS_SOURCE],
});
