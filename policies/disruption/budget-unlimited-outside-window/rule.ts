import { all, rule } from "../../../codegen/dsl/index.ts";
import {
  BUDGETS_SINCE,
  BUDGETS_SOURCE,
  dependsOnBudgets,
  hasPlainGap,
  poolWithBudgets,
} from "../../lib/disruption/budgets.ts";

export default rule({
  id: "budget-unlimited-outside-window",
  severity: "warning",
  summary: "Budgets that leave drift or consolidation without a cap",
  versions: BUDGETS_SINCE,
  on: poolWithBudgets,
  when: (pool) => all(hasPlainGap(pool), dependsOnBudgets(pool)),
  at: ({ disruption }) => disruption.budgets,
  message: "At some hours no budget covers drift or consolidation, so any number of nodes can be disrupted at once.",
  remedy:
    'Add a budget with no schedule and no reasons. To forbid disruption at certain hours, schedule a budget of "0" over them.',
  details: `The default of 10% holds only while \`budgets\` is left out. A scheduled budget limits disruption inside its window,
and does not confine disruption to it. A budget with \`reasons\` says nothing about the other reasons.

The rule fires when the windows for \`Drifted\` or \`Underutilized\` add up to less than a week, or there are none.
\`Underutilized\` does not count in a pool that never consolidates busy nodes, and \`Empty\` never does.
\`budget-windows-leave-gap\` finds the gaps between longer windows.`,
  references: [BUDGETS_SOURCE],
});
