export interface Taint {
  readonly key: string;
  readonly value: string;
  readonly effect: string;
}

/** A field that is left out is empty. */
export interface Toleration extends Taint {
  readonly operator: string;
}

/** From 1.0, Karpenter puts this taint, with the effect NoSchedule, on a node that it is about to remove. */
export const DISRUPTED_TAINT = "karpenter.sh/disrupted";

/** Kubernetes puts these on a node that is not ready, and admission gives every pod a toleration for them. */
export const UNREADY_TAINTS = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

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

export function taintText({ key, value, effect }: Omit<Taint, "value"> & { readonly value?: string }): string {
  return `${key}${value ? `=${value}` : ""}:${effect}`;
}
