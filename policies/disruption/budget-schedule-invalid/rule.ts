import { native, rule } from "../../../codegen/dsl/index.ts";
import { isSchedule } from "../../../karpenter/disruption/cron.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { BUDGETS_SOURCE, hasUnusableSchedule, poolWithBudgets } from "../../lib/disruption/budgets.ts";
import fix from "./fix.ts";

export default rule({
  id: "budget-schedule-invalid",
  severity: "error",
  summary: "A budget schedule that Karpenter cannot use",
  versions: releasesWith("budgets"),
  on: poolWithBudgets,
  when: (pool) => hasUnusableSchedule(pool),
  exactly: (pool) =>
    hasUnusableSchedule(pool, (schedule) =>
      native("a cron parser", [schedule], ([text]) => (isSchedule(String(text)) ? [] : [{}])),
    ),
  message:
    "This schedule is invalid, so Karpenter allows no disruption at all and logs nothing. Or its date does not exist, so the budget always applies.",
  remedy: "Write five cron fields, in UTC. Sunday is 0. Write a list such as sat,sun, not a range that runs backwards.",
  fix,
  details: `The CRD only counts words. Karpenter's parser also refuses a sixth field, a \`TZ=\` or \`CRON_TZ=\` prefix, weekday 7,
hour 24, a range that runs backwards (\`22-6\`, \`fri-mon\`, \`sat-sun\`), \`L\`, \`#\` and full names of days. One such
schedule stops consolidation and drift for the whole pool, whichever reasons its budget names, and the error is
never logged.

A date that does not exist, such as \`0 0 30 2 *\`, parses, and makes its budget apply at all times.`,
  symptoms: ["No allowed disruptions for disruption reason", "due to blocking budget"],
  references: [BUDGETS_SOURCE],
});
