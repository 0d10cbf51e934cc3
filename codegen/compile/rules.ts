import { NODE } from "../dsl/conditions.ts";
import { ignores } from "../dsl/ignore.ts";
import { Resource } from "../dsl/views.ts";
import { RESOURCE } from "../ir/nodes.ts";
import { isGraver, type CompiledRule, type Form, type Rule, type Severity } from "../ir/rule.ts";
import { unmetVersion, type Settings } from "../ir/versions.ts";
import { withoutSettledTests } from "../simplify/assumptions.ts";
import { specialize } from "../simplify/simplify.ts";

export const PRESETS = {
  recommended: ["error", "warning"],
  all: ["error", "warning", "info"],
} as const satisfies Record<string, readonly Severity[]>;

export type Preset = keyof typeof PRESETS;

export interface PackOptions extends Settings {
  readonly preset: Preset;
  /** A new severity, or `off`, by the id of a fault or a case. What gets one here runs whatever the preset. */
  readonly severities?: Readonly<Record<string, Severity | "off">>;
}

function ownSeverity({ severity, fromAbsence }: Rule, { complete }: Settings): Severity {
  return fromAbsence && complete ? "error" : severity;
}

/** A fault's setting lowers its other cases but never raises them, because a milder case is a less certain one. */
export function configuredSeverity(rule: Rule, options: PackOptions): Severity | "off" | undefined {
  const { [rule.id]: ofCase, [rule.fault]: ofFault } = options.severities ?? {};
  return (
    ofCase ?? (ofFault === "off" || (ofFault && isGraver(ownSeverity(rule, options), ofFault)) ? ofFault : undefined)
  );
}

/** The rules that these options turn on, at their configured severities. */
export function selectRules(rules: readonly Rule[], options: PackOptions): Rule[] {
  const inPreset: readonly Severity[] = PRESETS[options.preset];
  return rules.flatMap((rule) => {
    const own = ownSeverity(rule, options);
    const severity = configuredSeverity(rule, options) ?? (inPreset.includes(own) ? own : "off");
    return severity === "off" || unmetVersion(rule, options) ? [] : [{ ...rule, severity }];
  });
}

/** What configures or ignores the rule. */
export function namesOf({ id, fault }: Pick<Rule, "id" | "fault">): string[] {
  return id === fault ? [id] : [id, fault];
}

function naming<Result>({ id }: Rule, compile: () => Result): Result {
  try {
    return compile();
  } catch (cause) {
    throw new Error(`Rule ${id}: ${(cause as Error).message}`, { cause });
  }
}

/** As the rule wrote it. The evaluator runs this, which starts sooner and is a check on the simplifier too. */
export function buildRule(rule: Rule, settings: Settings, form?: Form): CompiledRule {
  return naming(rule, () => ({
    ...rule,
    ...rule.build(settings, form),
    ignored: ignores(new Resource(RESOURCE), ...namesOf(rule))[NODE],
  }));
}

/** Simplified, for the printers. */
export function compileRule(rule: Rule, settings: Settings, form: Form = "portable"): CompiledRule {
  const built = buildRule(rule, settings, form);
  return naming(rule, () => ({
    ...built,
    condition: withoutSettledTests(specialize(built.condition, rule.types)),
    at: specialize(built.at, rule.types),
  }));
}
