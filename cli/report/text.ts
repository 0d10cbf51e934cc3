import type { Severity } from "../../codegen/ir/rule.ts";
import { locationLabel, resourceLabel, type Finding } from "../check/report.ts";
import { printable, type Paint, type Style } from "../terminal.ts";
import { frame } from "./frame.ts";
import type { Reporter } from "./reporter.ts";
import { fixedLines, summaryLines } from "./summary.ts";

const COLOURS: Readonly<Record<Severity, Style>> = { error: "red", warning: "yellow", info: "cyan" };

function findingText(finding: Finding, paint: Paint): string {
  const { severity, resource, renderedFrom, snippet, line, message, remedy } = finding;
  const subject = resourceLabel(resource) + (renderedFrom === undefined ? "" : `, rendered from ${renderedFrom}`);
  const lines = [
    `${paint("bold", printable(locationLabel(finding)))}: ${paint(COLOURS[severity], severity)} in ${printable(subject)}`,
    message,
    ...(snippet ? frame(snippet, line, paint, COLOURS[severity]) : []),
    `${paint("green", "Remedy:")} ${printable(remedy)}`,
    ...(finding.fixable ? ["Fixable with --fix."] : []),
  ];
  return `${lines.join("\n  ")}\n\n`;
}

export const text: Reporter = function* (report, { setup, paint }) {
  for (const finding of report.findings) yield findingText(finding, paint);
  for (const note of report.notes) {
    yield `${paint("bold", printable(locationLabel(note)))}: ${paint("cyan", "note")}: ${printable(note.message)}\n\n`;
  }
  for (const line of fixedLines(report.fixed ?? [], "Fixed")) yield `${printable(line)}\n`;
  for (const line of summaryLines(report, setup)) yield `${printable(line)}\n`;
};
