// Requirements and selectors as plain data. Leaving one out only widens what they allow.
import { entryOf, isList, isMap, type Data, type Path } from "../../../codegen/ir/data.ts";
import { LABEL_ALIASES } from "../scheduling/requirements.ts";
import { AWS_LABEL_DOMAIN } from "../labels/well-known.ts";
import { label, table, type InstanceType, type Labels } from "./table.ts";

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

const BOUNDS = new Map<string, (value: number, bound: number) => boolean>([
  ["Gt", (value, bound) => value > bound],
  ["Gte", (value, bound) => value >= bound],
  ["Lt", (value, bound) => value < bound],
  ["Lte", (value, bound) => value <= bound],
]);

const INTEGER = /^[0-9]+$/;
const MOST_VALUES_SHOWN = 6;

const isLabelValue = (value: Data): value is string => typeof value === "string" && /^[\w.-]*$/.test(value);

export function listed(names: readonly string[], most = MOST_VALUES_SHOWN): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

export function constraint(key: string, operator: string, values: readonly string[]): Constraint {
  return { key, operator, values, text: `${key} ${operator}${values.length > 0 ? ` [${listed(values)}]` : ""}` };
}

/** Each provider reads the instance labels of its own domain, and takes the other's for custom labels. */
function tableKey(key: string, domain: string): string {
  if (key.startsWith(`${domain}/instance-`)) return AWS_LABEL_DOMAIN + key.slice(domain.length);
  if (key.startsWith(label(""))) return `custom:${key}`;
  return Object.hasOwn(LABEL_ALIASES, key) ? (LABEL_ALIASES[key] ?? key) : key;
}

function isWellFormed(operator: string, values: readonly string[]): boolean {
  if (BOUNDS.has(operator)) return values.length === 1 && INTEGER.test(values[0] ?? "");
  return operator === "In" ? values.length > 0 : ["NotIn", "Exists", "DoesNotExist"].includes(operator);
}

function readConstraint(written: Data, domain: string, path: Path): Constraint | undefined {
  const [key, operator, values = [], minValues] = ["key", "operator", "values", "minValues"].map((field) =>
    entryOf(written, field),
  );
  if (typeof key !== "string" || typeof operator !== "string" || !isList(values)) return undefined;
  if (!values.every(isLabelValue) || !isWellFormed(operator, values)) return undefined;
  return {
    ...constraint(key, operator, values),
    key: tableKey(key, domain),
    minValues: typeof minValues === "number" ? minValues : undefined,
    path,
  };
}

/** `undefined` stands for each one that is malformed or not yet filled in. */
export function readExpressions(list: Data | undefined, domain: string, path: Path): (Constraint | undefined)[] {
  if (!isList(list)) return list === undefined ? [] : [undefined];
  return list.map((written, index) => readConstraint(written, domain, [...path, index]));
}

export function readLabels(labels: Data | undefined, domain: string, path: Path): (Constraint | undefined)[] {
  if (!isMap(labels)) return labels === undefined ? [] : [undefined];
  return Object.entries(labels).map(([key, value = null]) =>
    readConstraint({ key, operator: "In", values: [value] }, domain, [...path, key]),
  );
}

function admits({ operator, values }: Constraint, value: string | undefined): boolean {
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  if (operator === "In" || operator === "NotIn") return values.includes(value) === (operator === "In");
  const isWithin = BOUNDS.get(operator);
  return isWithin ? INTEGER.test(value) && isWithin(Number(value), Number(values[0])) : operator === "Exists";
}

/** Judges only the labels that are given. */
export function agreesWith(constraints: readonly Constraint[], labels: Labels): boolean {
  return constraints.every((each) => !labels.has(each.key) || admits(each, labels.get(each.key)));
}

export function isAboutType({ key }: Constraint): boolean {
  return table().values.has(key);
}

export function typesAllowedBy(constraints: readonly Constraint[], among = table().types): readonly InstanceType[] {
  return constraints
    .filter(isAboutType)
    .reduce((types, each) => types.filter(({ labels }) => admits(each, labels.get(each.key))), among);
}
