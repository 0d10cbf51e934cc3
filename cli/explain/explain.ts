import type { Report } from "../check/report.ts";
import type { Setup } from "../config/setup.ts";
import { causesOf } from "./causes.ts";
import type { Log } from "./lines.ts";
import { readLog } from "./log.ts";
import type { ExplainedLog } from "./text.ts";

/** With a report on the manifests, each explanation also has the findings that may be its cause. */
export async function explainWith(log: Log, { rules }: Setup, checked?: Report): Promise<ExplainedLog> {
  const report = await readLog(log, rules);
  const explanations = report.explanations.map((explanation) => ({
    ...explanation,
    findings: checked && causesOf(explanation, checked),
  }));
  return { ...report, explanations };
}
