import type { Path } from "../../ir/data.ts";
import type { ModelFaultKind, Model } from "../../ir/model.ts";
import { allOf, ANYTHING, exactly, type Schema } from "../../languages/json-schema/schema.ts";
import { fieldsIn } from "../release.ts";
import { EACH } from "../wording.ts";
import type { Check, CheckContext } from "./context.ts";
import { misplacedFields, misspeltFields, tooNewFields, unknownFields } from "./field-checks.ts";
import { brokenConstraints, invalidValues, missingFields, wrongTypes } from "./value-checks.ts";

const CHECKS: Readonly<Record<ModelFaultKind, Check>> = {
  // A portable rule reports these.
  retired: () => [],
  misplaced: misplacedFields,
  misspelt: misspeltFields,
  tooNew: tooNewFields,
  unknown: unknownFields,
  missing: missingFields,
  type: wrongTypes,
  value: invalidValues,
  constraint: brokenConstraints,
};

const isEmpty = (schema: Schema): boolean => Object.keys(schema).length === 0;

/** Fails wherever an object has a fault of this kind. Each kind is a schema of its own, so that it can be ignored. */
export function faultSchema(kind: ModelFaultKind, context: CheckContext): Schema {
  function ofMembers(model: Model, path: Path): Schema {
    const under = (keyword: string, inner: Schema): Schema => (isEmpty(inner) ? ANYTHING : { [keyword]: inner });
    if (model.type === "list") return under("items", visit(model.items, [...path, EACH]));
    if (model.type === "map") return under("additionalProperties", visit(model.values, [...path, "*"]));
    if (model.type !== "object") return ANYTHING;
    const fields = fieldsIn(context.release, model.fields)
      .map(([name, field]) => [exactly([name]), visit(field, [...path, name])] as const)
      .filter(([, schema]) => !isEmpty(schema));
    return under("patternProperties", Object.fromEntries(fields));
  }

  function visit(newest: Model, path: Path): Schema {
    const model = context.release.resolve(newest);
    return allOf([...CHECKS[kind](model, path, context), ofMembers(model, path)]);
  }

  return visit(context.root, []);
}
