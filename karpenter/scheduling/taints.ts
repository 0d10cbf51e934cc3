export interface Taint {
  readonly key: string;
  readonly value: string;
  readonly effect: string;
}

/** A field that is left out is empty. */
export interface Toleration extends Taint {
  readonly operator: string;
}

export const TOLERATES_ALL: Toleration = { key: "", operator: "Exists", value: "", effect: "" };

function tolerates({ key, operator, value, effect }: Toleration, taint: Taint): boolean {
  if ((key !== "" && key !== taint.key) || (effect !== "" && effect !== taint.effect)) return false;
  if (operator === "Gt" || operator === "Lt") {
    const areNumbers = [value, taint.value].every((each) => /^-?\d+$/.test(each));
    return areNumbers && Math.sign(+taint.value - +value) === (operator === "Gt" ? 1 : -1);
  }
  return operator === "Exists" || value === taint.value;
}

const isSoft = ({ effect }: Taint): boolean => effect === "PreferNoSchedule";

/** The first that keeps the pod off. */
export function barringTaint(taints: readonly Taint[], tolerations: readonly Toleration[]): Taint | undefined {
  return taints.find((taint) => !isSoft(taint) && !tolerations.some((each) => tolerates(each, taint)));
}

/** Karpenter gives in to `PreferNoSchedule` only after it has tried all else. */
export function discourages(taints: readonly Taint[], tolerations: readonly Toleration[]): boolean {
  return taints.some((taint) => isSoft(taint) && !tolerations.some((each) => tolerates(each, taint)));
}

export function describeTaint({ key, value, effect }: Taint): string {
  return `${key}${value && `=${value}`}:${effect}`;
}
