// Requirements and selectors as plain data. Leaving one out only widens what they allow.
import { listed, type Path } from "../problem.ts";
import { table, type InstanceType, type Labels } from "./instance-types.ts";
import { AWS_LABEL_DOMAIN, label, LABEL_ALIASES } from "./labels.ts";
import { allows, valuesOf, type Values } from "./requirements.ts";

export interface Constraint {
  /** As the table spells it. */
  readonly key: string;
  readonly operator: string;
  readonly values: readonly string[];
  readonly minValues?: number;
  /** For messages. */
  readonly text: string;
  /** Absent for one that a default supplies. */
  readonly path?: Path;
}

export function constraint(key: string, operator: string, values: readonly string[]): Constraint {
  return { key, operator, values, text: `${key} ${operator}${values.length > 0 ? ` [${listed(values)}]` : ""}` };
}

/** Each provider reads the instance labels of its own domain, and treats the other's as custom labels. */
export function tableKey(key: string, domain: string): string {
  if (key.startsWith(`${domain}/instance-`)) return AWS_LABEL_DOMAIN + key.slice(domain.length);
  if (key.startsWith(label(""))) return `custom:${key}`;
  return Object.hasOwn(LABEL_ALIASES, key) ? (LABEL_ALIASES[key] ?? key) : key;
}

/** Judges only the labels that are given. */
export function agreesWith(constraints: readonly Constraint[], labels: Labels): boolean {
  return constraints.every((each) => !labels.has(each.key) || allows(valuesOf(each), labels.get(each.key)));
}

export function isAboutType({ key }: Pick<Constraint, "key">): boolean {
  return table().values.has(key);
}

/** A test for many types, of a label that the table has. */
export function typeTest(key: string, values: Values): (type: InstanceType) => boolean {
  const { names, indexes } = table().column(key);
  const verdicts = new Array<boolean | undefined>(names.length);
  return ({ position }) => {
    const index = indexes[position] as number;
    return (verdicts[index] ??= allows(values, names[index]));
  };
}

export function typesAllowedBy(constraints: readonly Constraint[], among = table().types): readonly InstanceType[] {
  return constraints
    .filter(isAboutType)
    .reduce((types, each) => types.filter(typeTest(each.key, valuesOf(each))), among);
}
