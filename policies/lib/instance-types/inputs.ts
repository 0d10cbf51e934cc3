// Quantities and requirements, from a manifest's data to the model's.
import { convert } from "../../../codegen/evaluate/convert.ts";
import { entryOf, isList, isMap, type Data, type Path } from "../../../codegen/ir/data.ts";
import { amounts, type Amounts, type ResourceName } from "../../../karpenter/scheduling/amounts.ts";
import { constraint, tableKey, type Constraint } from "../../../karpenter/scheduling/constraints.ts";
import { isWellFormed } from "../../../karpenter/scheduling/operators.ts";

export function readAmount(resource: ResourceName, quantity: unknown): number | undefined {
  const amount = convert("quantity", quantity);
  return amount === undefined ? undefined : Math.round(resource === "cpu" ? amount * 1000 : amount);
}

export function readAmounts(quantities: Data | undefined): Partial<Amounts> {
  return amounts((resource) => readAmount(resource, entryOf(quantities, resource)));
}

export function numberAt(map: Data | undefined, key: string): number | undefined {
  const value = entryOf(map, key);
  return typeof value === "number" ? value : undefined;
}

const isLabelValue = (value: Data): value is string => typeof value === "string" && /^[\w.-]*$/.test(value);

function readConstraint(written: Data, domain: string, path: Path): Constraint | undefined {
  const [key, operator, values = []] = ["key", "operator", "values"].map((field) => entryOf(written, field));
  if (typeof key !== "string" || typeof operator !== "string" || !isList(values)) return undefined;
  if (!values.every(isLabelValue) || !isWellFormed(operator, values)) return undefined;
  const minValues = numberAt(written, "minValues");
  return { ...constraint(key, operator, values), key: tableKey(key, domain), minValues, path };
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
