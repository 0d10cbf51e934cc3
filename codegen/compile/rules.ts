import { RESOURCE, type Condition, type Value } from "../ir/nodes.ts";
import type { Pattern } from "../ir/pattern.ts";
import type { CompiledRule, Rule, Settings, Severity } from "../ir/rule.ts";
import { unmetVersion } from "../ir/versions.ts";
import { toPattern, seq } from "../dsl/patterns.ts";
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

export function compileRule(rule: Rule, settings: Settings): CompiledRule {
  try {
    const { condition, at } = rule.build(settings);
    return {
      ...rule,
      condition: specialize(condition, rule.types),
      at: specialize(at, rule.types),
      ignored: isIgnored(rule.id),
    };
  } catch (cause) {
    throw new Error(`Rule ${rule.id}: ${(cause as Error).message}`, { cause });
  }
}

const IGNORE_LIST: Value = ["metadata", "annotations", IGNORE_ANNOTATION].reduce<Value>(
  (of, key) => ({ kind: "field", of, key }),
  RESOURCE,
);

function isIgnored(id: string): Condition {
  const pattern: Pattern = toPattern(seq(/^|[\s,]/, id, /[\s,]|$/));
  return { kind: "matches", of: IGNORE_LIST, pattern };
}
