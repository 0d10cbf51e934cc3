// Taints as the kubelet reads them from its flag.
import { isMasked } from "../masked.ts";
import type { Traced } from "../traced.ts";
import { isValidKey, isValidValue } from "./labels.ts";

/** A node registers with this taint, and Karpenter removes it once the pool's labels and taints are in place. */
export const UNREGISTERED_TAINT = "karpenter.sh/unregistered";

export const EFFECTS = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

export interface Taint {
  readonly key: string;
  readonly value?: string;
  readonly effect: string;
}

export interface WrittenTaint extends Taint {
  readonly offset?: number;
  /** The effect as it stands in the user data. */
  readonly writtenEffect?: Traced;
}

/** From `key=value:Effect`, however malformed. */
export function parseTaint(item: Traced): WrittenTaint {
  const colon = item.text.includes(":") ? item.text.indexOf(":") : item.text.length;
  const [key = "", ...value] = item.text.slice(0, colon).split("=");
  const writtenEffect = item.slice(colon + 1);
  return { key, value: value.join("="), effect: writtenEffect.text, writtenEffect, offset: item.offset };
}

/** A word in capitals may be left for `sed` to replace. `NO_SCHEDULE` is not: that is how the EKS API spells it. */
export function mayBeFilledIn(word: string): boolean {
  return isMasked(word) || /^(?!NO|PRE)[A-Z][A-Z\d_]+$/.test(word);
}

function faultOf({ key, value = "", effect }: Taint): string | undefined {
  // What is filled in may bring the effect with it, or more taints. A final dash asks to remove a taint, and is ignored.
  const isOpen = effect === "" ? mayBeFilledIn(value || key) || (value || key).endsWith("-") : mayBeFilledIn(effect);
  if (!isOpen && !EFFECTS.includes(effect.replace(/-$/, ""))) {
    return effect === "" ? "has no effect" : `has the unknown effect ${effect}`;
  }
  if (effect === "") return undefined;
  if (!isValidKey(key)) return "has an invalid key";
  return isValidValue(value) ? undefined : "has an invalid value";
}

/** Each taint of the list on which the kubelet exits, and why. */
export function taintFaults(taints: readonly WrittenTaint[], isFlag: boolean): [WrittenTaint, string][] {
  const seen = new Set<string>();
  return taints.flatMap((taint) => {
    const identity = `${taint.key}:${taint.effect}`;
    const isRepeat = seen.has(identity) && !isMasked(identity) && EFFECTS.includes(taint.effect);
    seen.add(identity);
    // The configuration file may repeat a taint, and may leave out its effect.
    const fault = isFlag && isRepeat ? "has the same key and effect as an earlier one" : faultOf(taint);
    if (!isFlag && taint.effect === "") return [];
    return fault ? [[taint, fault]] : [];
  });
}
