import { SEVERITIES } from "../../codegen/ir/rule.ts";
import { locationLabel, resourceLabel, type Finding, type Report } from "../check/report.ts";
import { resourcesJudged } from "../check/verdict.ts";
import type { Setup } from "../config/setup.ts";
import type { Skipped } from "../input/source.ts";
import { count } from "../wording.ts";

const MOST_LISTED = 5;

/** Reasons that differ only in their numbers and commands are the same reason. */
function groupByReason(skipped: readonly Skipped[]): Skipped[][] {
  const groups = new Map<string, Skipped[]>();
  for (const skip of skipped) {
    const key = skip.reason.replace(/`[^`]*`|\d+/g, "");
    const group = groups.get(key) ?? [];
    group.push(skip);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function skippedLines(heading: string, skipped: readonly Skipped[], mostListed: number): string[] {
  if (skipped.length === 0) return [];
  const lines = groupByReason(skipped).flatMap((group) => {
    const listed = group.length <= mostListed + 1 ? group : group.slice(0, mostListed);
    const rest = group.length - listed.length;
    return [
      ...listed.map(({ file, reason }) => `  ${file}: ${reason}`),
      ...(rest > 0 ? [`  … and ${rest} more for the same reason (--format json lists them all)`] : []),
    ];
  });
  return [`${heading} (${count(new Set(skipped.map(({ file }) => file)).size, "file")}):`, ...lines, ""];
}

export function fixedLines(fixed: readonly Finding[], verb: string): string[] {
  if (fixed.length === 0) return [];
  const files = new Set(fixed.map(({ file }) => file)).size;
  const lines = fixed.map(
    (finding) => `  ${locationLabel(finding)}: ${finding.rule} in ${resourceLabel(finding.resource)}`,
  );
  return [`${verb} ${count(fixed.length, "finding")} in ${count(files, "file")}:`, ...lines, ""];
}

function withoutRulesLines({ summary }: Report): string[] {
  // Karpenter's come first: one of those is more likely a slip than a kind that needs no rule.
  const rank = (type: string): number => Number(type.includes("karpenter"));
  const types = Object.entries(summary.withoutRules).sort(
    ([left, leftAmount], [right, rightAmount]) => rank(right) - rank(left) || rightAmount - leftAmount,
  );
  if (types.length === 0) return [];
  const listed = types.slice(0, MOST_LISTED).map(([type, amount]) => `${type} (${amount})`);
  const rest = types.length > MOST_LISTED ? ` and ${count(types.length - MOST_LISTED, "more kind")}` : "";
  return [`No rule applies to: ${listed.join(", ")}${rest}.`];
}

export function settingsLine({ pack: { versions, preset }, configFile, ownRules }: Setup): string {
  const own = ownRules.length > 0 ? `, ${count(ownRules.length, "own rule")}` : "";
  const kubernetes = versions.kubernetes ? `Kubernetes ${versions.kubernetes}` : "no Kubernetes version";
  return `Settings: Karpenter ${versions.karpenter}, ${kubernetes}, preset ${preset}${own}${configFile ? `, ${configFile}` : ""}.`;
}

function totalsLine(report: Report): string {
  const { findings, summary, skipped } = report;
  const tally = SEVERITIES.flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount === 0 ? [] : [severity === "info" ? `${amount} info` : count(amount, severity)];
  });
  const judged = resourcesJudged(report);
  const share = judged < summary.resources ? `${judged} of ` : "";
  const gaps = new Set(skipped.map(({ file }) => file)).size;
  return (
    `Checked ${share}${count(summary.resources, "resource")} in ${count(summary.files, "file")}: ` +
    `${tally.join(", ") || "no findings"}.${gaps > 0 ? ` ${count(gaps, "file")} not checked, or only in part.` : ""}`
  );
}

/** What was checked and what was not, with the totals last. The lines hold users' text as it is. */
export function summaryLines(report: Report, setup: Setup): string[] {
  const { patterns } = setup.exclusions;
  const having = (failed: boolean): Skipped[] => report.skipped.filter((skip) => skip.failed === failed);
  return [
    ...skippedLines("Not checked", having(false), MOST_LISTED),
    // Each of these fails the run and needs mending, so more of them are named.
    ...skippedLines("Could not be read", having(true), 10 * MOST_LISTED),
    ...(patterns.length > 0 ? [`Excluded: ${patterns.join(", ")}`] : []),
    ...withoutRulesLines(report),
    settingsLine(setup),
    totalsLine(report),
  ];
}
