// Requirements as Karpenter's scheduler holds them: for each label, the set of values that is left.
import type { Constraint } from "./constraints.ts";
import { BOUNDS, SET_OPERATORS } from "./operators.ts";

/** These names, or all but these. Only the second kind keeps its bounds. */
export interface Values {
  readonly isComplement: boolean;
  readonly names: readonly string[];
  readonly least: number;
  readonly most: number;
}

export type Requirements = ReadonlyMap<string, Values>;

export function oneOf(names: readonly string[]): Values {
  return { isComplement: false, names, least: -Infinity, most: Infinity };
}

/** The node lacks the label. Karpenter reads any empty set so. */
export const ABSENT = oneOf([]);
export const ANY: Values = { ...ABSENT, isComplement: true };

export function valuesOf({ operator, values }: Pick<Constraint, "operator" | "values">): Values {
  const [set, bound] = [SET_OPERATORS[operator], BOUNDS[operator]];
  if (bound) {
    const [limit, step] = [Number(values[0]), bound.isStrict ? 1 : 0];
    return bound.isLower ? { ...ANY, least: limit + step } : { ...ANY, most: limit - step };
  }
  return { ...oneOf(set?.listed === set?.other ? [] : values), isComplement: set?.other ?? true };
}

function isWithin({ least, most }: Pick<Values, "least" | "most">, name: string): boolean {
  return (least === -Infinity && most === Infinity) || (/^-?\d+$/.test(name) && +name >= least && +name <= most);
}

export const isEmpty = ({ isComplement, names }: Values): boolean => !isComplement && names.length === 0;

/** What reads as `NotIn` or `DoesNotExist`. */
export const mayBeAbsent = ({ isComplement, names }: Values): boolean => isComplement === names.length > 0;

/** `undefined` stands for a node without the label. */
export function allows(values: Values, name: string | undefined): boolean {
  if (name === undefined) return mayBeAbsent(values);
  return values.names.includes(name) !== values.isComplement && isWithin(values, name);
}

export function intersection(left: Values, right: Values): Values {
  if (!left.isComplement) return oneOf(left.names.filter((name) => allows(right, name)));
  if (!right.isComplement) return intersection(right, left);
  const bounds = { least: Math.max(left.least, right.least), most: Math.min(left.most, right.most) };
  const names = [...left.names, ...right.names].filter((name) => isWithin(bounds, name));
  return bounds.least > bounds.most ? ABSENT : { isComplement: true, names, ...bounds };
}

export function clash(left: Values, right: Values): boolean {
  return isEmpty(intersection(left, right)) && !(mayBeAbsent(left) && mayBeAbsent(right));
}

export function narrowed(base: Requirements, more: Iterable<readonly [string, Values]>): Requirements {
  const result = new Map(base);
  for (const [key, values] of more) result.set(key, intersection(result.get(key) ?? ANY, values));
  return result;
}

export function requirementsOf(constraints: readonly Constraint[]): Requirements {
  const entries = constraints.map((each) => [each.key, valuesOf(each)] as const);
  return narrowed(new Map(), entries);
}

/** The first label that both have and disagree on. */
export function clashingKey(few: Requirements, others: Requirements): string | undefined {
  for (const [key, values] of few) {
    const other = others.get(key);
    if (other && clash(values, other)) return key;
  }
  return undefined;
}
