import { RESOURCE, type Condition, type Value } from "../ir/nodes.ts";
import type { CompiledRule, Rule, Settings, Severity } from "../ir/rule.ts";
import { unmetVersion } from "../ir/versions.ts";
import { seq, withPattern } from "../dsl/patterns.ts";
import { withoutSettledTests } from "../simplify/assumptions.ts";
import { specialize } from "../simplify/simplify.ts";

export const PRESETS = {
  recommended: ["error", "warning"],
  all: ["error", "warning", "info"],
} as const satisfies Record<string, readonly Severity[]>;

export type Preset = keyof typeof PRESETS;

export interface PackOptions extends Settings {
  readonly preset: Preset;
  /** A rule's new severity, or `off`. A rule that is named here runs whatever the preset. */
  readonly severities?: Readonly<Record<string, Severity | "off">>;
}

export const IGNORE_ANNOTATION = "karplint/ignore";

/** The rules that these options turn on, at their configured severities. */
export function selectRules(rules: readonly Rule[], options: PackOptions): Rule[] {
  const inPreset: readonly Severity[] = PRESETS[options.preset];
  return rules.flatMap((rule) => {
    const own = rule.fromAbsence && options.complete ? "error" : rule.severity;
    const severity = options.severities?.[rule.id] ?? (inPreset.includes(own) ? own : "off");
    return severity === "off" || unmetVersion(rule, options) ? [] : [{ ...rule, severity }];
  });
}

function naming<Result>({ id }: Rule, compile: () => Result): Result {
  try {
    return compile();
  } catch (cause) {
    throw new Error(`Rule ${id}: ${(cause as Error).message}`, { cause });
  }
}

/** As the rule wrote it. The evaluator runs this, which starts sooner and is a check on the simplifier too. */
export function buildRule(rule: Rule, settings: Settings): CompiledRule {
  return naming(rule, () => ({ ...rule, ...rule.build(settings), ignored: isIgnored(rule.id) }));
}

/** Simplified, for the printers. */
export function compileRule(rule: Rule, settings: Settings): CompiledRule {
  const built = buildRule(rule, settings);
  return naming(rule, () => ({
    ...built,
    condition: withoutSettledTests(specialize(built.condition, rule.types)),
    at: specialize(built.at, rule.types),
  }));
}

const IGNORE_LIST: Value = ["metadata", "annotations", IGNORE_ANNOTATION].reduce<Value>(
  (of, key) => ({ kind: "field", of, key }),
  RESOURCE,
);

function isIgnored(id: string): Condition {
  return withPattern({ kind: "matches", of: IGNORE_LIST } as const, seq(/^|[\s,]/, id, /[\s,]|$/));
}
