import type { Fix } from "./fix.ts";
import type { Condition, RelatedType, Value } from "./nodes.ts";
import type { ModelFaultKind, ObjectModel } from "./model.ts";
import type { Settings, VersionRanges } from "./versions.ts";

export const IGNORE_ANNOTATION = "karplint/ignore";

export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export function isGraver(one: Severity, other: Severity): boolean {
  return SEVERITIES.indexOf(one) < SEVERITIES.indexOf(other);
}

export interface ResourceType extends RelatedType {
  readonly model: ObjectModel;
  /** The API server refuses a field of the wrong type, so policies behind it need not test each step of a path. */
  readonly typed?: boolean;
}

export interface RuleDescription {
  readonly id: string;
  readonly severity: Severity;
  /** The fault in a few words. */
  readonly summary: string;
  /** What will go wrong, in one line. */
  readonly message: string;
  /** What to do about it, in one line. */
  readonly remedy: string;
  /** What `check --fix` does about it. */
  readonly fix?: Fix;
  /** Markdown for the rule's page: the mechanism, and what is left alone. */
  readonly details?: string;
  /** Parts of the log lines and events that the fault causes. */
  readonly symptoms?: readonly string[];
  readonly references?: readonly string[];
  /** For each product, the semver range in which the rule holds. It does not run if that version is unknown. */
  readonly versions?: VersionRanges;
  /**
   * `source`: the API server rejects or prunes the fault, so admission never sees it.
   * `rendered`: it is a fault only once nothing is left to fill in, which a file cannot tell.
   */
  readonly stage?: "source" | "rendered";
  /** It argues that no object has some property, so it is an error only when the input is complete. */
  readonly fromAbsence?: boolean;
  /** It is about the settings rather than the object, so a report has it only once. */
  readonly oncePerRun?: boolean;
  /** It reports these faults against the resource model. The editor schema shows those that it can under its id. */
  readonly modelFault?: ModelFaultKind;
}

export interface RuleBody {
  readonly condition: Condition;
  /** Where to show a finding that the condition does not place. */
  readonly at: Value;
}

/** `exact` is what the checker runs. `portable` is the part of it that goes to the engines. */
export type Form = "exact" | "portable";

/** One case of a fault. Most faults have only one. */
export interface Rule extends RuleDescription {
  /** The fault's id, which is also that of one of its cases. */
  readonly fault: string;
  readonly types: readonly ResourceType[];
  /** What the engines in a cluster run in its place. It has the same id, and may judge another kind. */
  readonly inCluster?: Rule;
  /** The exact form unless another is asked for. */
  build(settings: Settings, form?: Form): RuleBody;
}

/** The case that has the fault's id, with all of the fault's cases in their order. */
export interface Fault extends Rule {
  readonly cases: readonly Rule[];
}

export function faultsOf(rules: readonly Rule[]): Fault[] {
  return rules
    .filter(({ id, fault }) => id === fault)
    .map((main) => ({ ...main, cases: rules.filter(({ fault }) => fault === main.id) }));
}

/** A rule under fixed settings. Its condition assumes that the resource is of one of its types. */
export interface CompiledRule extends Omit<Rule, "build" | "inCluster">, RuleBody {
  /** The resource asks to be left alone by this rule. */
  readonly ignored: Condition;
}

/** The one line that every engine gives. */
export function engineMessage({ id, message, remedy }: RuleDescription): string {
  return `[${id}] ${message} ${remedy}`;
}
