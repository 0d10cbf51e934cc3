import type { Condition, RelatedType, Value } from "./nodes.ts";
import type { ModelFaultKind, ObjectModel } from "./model.ts";

export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface ResourceType extends RelatedType {
  readonly model: ObjectModel;
}

/** What is constant while a pack is compiled. */
export interface Settings {
  /** The exact version of each product, where it is known. */
  readonly versions: Readonly<Record<string, string | undefined>>;
  /** The input is all that the cluster holds, so a resource that is not in it does not exist. */
  readonly complete?: boolean;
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
  /** Markdown for the rule's page: the mechanism, and what is left alone. */
  readonly details?: string;
  /** Parts of the log lines and events that the fault causes. */
  readonly symptoms?: readonly string[];
  readonly references?: readonly string[];
  /** For each product, the semver range in which the rule holds. It does not run if that version is unknown. */
  readonly versions?: Readonly<Record<string, string>>;
  /**
   * `source`: the API server rejects or prunes the fault, so admission never sees it.
   * `rendered`: it is a fault only once nothing is left to fill in, which a file cannot tell.
   */
  readonly stage?: "source" | "rendered";
  /** It argues that no object has some property, so it is an error only when the input is complete. */
  readonly fromAbsence?: boolean;
  /** It reports these faults against the resource model. The editor schema shows those that it can under its id. */
  readonly modelFault?: ModelFaultKind;
}

export interface RuleBody {
  readonly condition: Condition;
  /** Where to show a finding that the condition does not place. */
  readonly at: Value;
}

export interface Rule extends RuleDescription {
  readonly types: readonly ResourceType[];
  build(settings: Settings): RuleBody;
}

/** A rule under fixed settings. Its condition assumes that the resource is of one of its types. */
export interface CompiledRule extends RuleDescription, RuleBody {
  readonly types: readonly ResourceType[];
  /** The resource asks to be left alone by this rule. */
  readonly ignored: Condition;
}

/** The one line that every engine gives. */
export function engineMessage({ id, message, remedy }: RuleDescription): string {
  return `[${id}] ${message} ${remedy}`;
}
