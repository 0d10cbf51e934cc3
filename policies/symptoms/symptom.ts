/** `manifest`: a manifest can cause it. `elsewhere`: the cause is in AWS, the image or the controller. */
export type Verdict = "manifest" | "elsewhere" | "harmless";

/** A kind of log line or event. */
export interface Symptom {
  readonly id: string;
  readonly verdict: Verdict;
  /** Parts of the message, of which one must occur. Case does not count, and `…` stands for any text. */
  readonly patterns: readonly string[];
  readonly meaning: string;
  /** Most likely first. A rule that lists the message among its own `symptoms` follows these without being named. */
  readonly rules: readonly string[];
}

type Definition = (id: string, patterns: readonly string[], meaning: string, rules?: readonly string[]) => Symptom;

function definition(verdict: Verdict): Definition {
  return (id, patterns, meaning, rules = []) => ({ id, verdict, patterns, meaning, rules });
}

export const manifest = definition("manifest");
export const elsewhere = definition("elsewhere");
export const harmless = definition("harmless");
