import type { Rule } from "../../codegen/ir/rule.ts";
import type { Finding } from "./report.ts";

/** Keeps only the first finding of each rule that is about the settings. */
export function withoutRepeatsOfRun(findings: readonly Finding[], rules: readonly Rule[]): Finding[] {
  const once = new Set(rules.filter(({ oncePerRun }) => oncePerRun).map(({ id }) => id));
  const seen = new Set<string>();
  return findings.filter(({ rule }) => !once.has(rule) || (!seen.has(rule) && seen.add(rule)));
}
