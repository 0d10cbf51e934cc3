// Quantities and requirements, from a manifest's data to the model's.
import { entryOf, isList, isMap, type Data, type Path } from "../../../codegen/ir/data.ts";
import { readAmount, type Amounts } from "../../../karpenter/scheduling/amounts.ts";
import { constraint, tableKey, type Constraint } from "../../../karpenter/scheduling/constraints.ts";
import { isWellFormed } from "../../../karpenter/scheduling/operators.ts";
import type { Taint } from "../../../karpenter/scheduling/taints.ts";
import { entriesOf, holdsUnknown, mapsIn, numberAt, textAt } from "../objects/reading.ts";

/** Those that cannot be read are left out. */
export function readAmounts(quantities: Data | undefined): Amounts {
  const amounts = new Map<string, number>();
  for (const [resource, quantity] of entriesOf(quantities)) {
    const amount = readAmount(resource, quantity);
    if (amount !== undefined) amounts.set(resource, amount);
  }
  return amounts;
}

export function readTaint(written: Data): Taint {
  const [key = "", value = "", effect = ""] = ["key", "value", "effect"].map((field) => textAt(written, field));
  return { key, value, effect };
}

/** Those that hold a placeholder are left out. */
export function readTaints(list: Data | undefined): Taint[] {
  return mapsIn(list)
    .filter((each) => !holdsUnknown(each))
    .map(readTaint);
}

/** Text with braces or the like is a placeholder. */
const isLiteral = (value: Data): value is string => typeof value === "string" && /^[\w .,*-]*$/.test(value);

function readConstraint(written: Data, domain: string, path: Path): Constraint | undefined {
  const [key, operator, values = []] = ["key", "operator", "values"].map((field) => entryOf(written, field));
  if (typeof key !== "string" || typeof operator !== "string" || !isList(values)) return undefined;
  if (!values.every(isLiteral) || !isWellFormed(operator, values)) return undefined;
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
