// What the operators of a node requirement mean, in a pool and in a pod's affinity alike.

/** Whether each holds for a value that it lists, for any other value, and for a node that lacks the label. */
export const SET_OPERATORS: Readonly<Record<string, { listed: boolean; other: boolean; absent: boolean }>> = {
  In: { listed: true, other: false, absent: false },
  NotIn: { listed: false, other: true, absent: true },
  Exists: { listed: true, other: true, absent: false },
  DoesNotExist: { listed: false, other: false, absent: true },
};

/** Whether each holds above its bound or below it, and whether it leaves out the bound itself. */
export const BOUNDS: Readonly<Record<string, { isLower: boolean; isStrict: boolean }>> = {
  Gt: { isLower: true, isStrict: true },
  Gte: { isLower: true, isStrict: false },
  Lt: { isLower: false, isStrict: true },
  Lte: { isLower: false, isStrict: false },
};

export const COMPARISONS = Object.keys(BOUNDS);

const INTEGER = /^[0-9]+$/;

export function isWellFormed(operator: string, values: readonly string[]): boolean {
  if (COMPARISONS.includes(operator)) return values.length === 1 && INTEGER.test(values[0] ?? "");
  return Object.hasOwn(SET_OPERATORS, operator) && (operator !== "In" || values.length > 0);
}
