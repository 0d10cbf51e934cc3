import { mirrored, type Condition, type NodeOf, type Value } from "../../ir/nodes.ts";
import { plainPath } from "../../ir/traverse.ts";
import { oneLine } from "../hints.ts";
import { Inexpressible, refuseNative } from "../inexpressible.ts";
import { JSON_TYPES } from "../json-types.ts";
import { Names } from "../names.ts";
import { allOf, ANYTHING, at, exactly, NOTHING, type Schema } from "./schema.ts";
import { liftChoice, liftOuterTest, splitByKey } from "./separate.ts";
import { COMPARES_TWO_VALUES, keyRegex, regexFor } from "./text-tests.ts";

export const PRESENT: Schema = { not: { type: "null" } };

/** More than a JavaScript string can hold. */
const LONGEST_TEXT = 2 ** 30;

const BOUNDS = { "<": "exclusiveMaximum", "<=": "maximum", ">": "exclusiveMinimum", ">=": "minimum" } as const;

const COMPUTATIONS: Partial<Record<Value["kind"], string>> = {
  convert: "It reads a number, a size or a duration out of text, which JSON Schema cannot do.",
  arithmetic: "It does arithmetic, which JSON Schema cannot do.",
  sum: "It counts or adds up members, which JSON Schema cannot do.",
  capture: "It tests a part cut out of a text, which JSON Schema cannot do.",
  findAll: "It tests parts cut out of a text, which JSON Schema cannot do.",
};

/** Prints a condition about one variable as the schema that accepts exactly the values for which it holds. */
export class SchemaPrinter {
  readonly definitions: Record<string, Schema> = {};
  readonly #names = new Names();
  readonly #references = new Map<string, Schema>();

  print(condition: Condition, subject: string): Schema {
    const lifted = liftChoice(condition);
    if (lifted) return this.print(lifted, subject);
    const where = (value: Value, schema: Schema): Schema => at(keysFrom(value, subject), schema);

    switch (condition.kind) {
      case "constant":
        return condition.value ? ANYTHING : NOTHING;
      case "not":
        return { not: this.print(condition.condition, subject) };
      case "all":
        return allOf(condition.conditions.map((part) => this.print(part, subject)));
      case "any":
        return { anyOf: condition.conditions.map((part) => this.print(part, subject)) };
      case "is":
        return where(condition.of, condition.type === "present" ? PRESENT : { type: JSON_TYPES[condition.type] });
      case "equals":
      case "order":
        return this.#comparison(condition, subject);
      case "oneOf":
        // An editor's hover would list an `enum` as the values allowed, even one that is only a condition.
        return where(condition.of, { type: "string", pattern: exactly(condition.options) });
      case "substring":
      case "matches":
        return where(condition.of, { type: "string", pattern: regexFor(condition) });
      case "some": {
        const separated = liftOuterTest(condition);
        return separated ? this.print(separated, subject) : where(condition.of, this.#some(condition));
      }
      case "isResource": {
        // While completing, an editor lets a prefix pass for a `const`, and so would take v1 for v1beta1 as well.
        const options = condition.ids.map(({ apiVersion, kind }) => ({
          type: "object",
          required: ["apiVersion", "kind"],
          properties: { apiVersion: { type: "string", pattern: exactly([apiVersion]) }, kind: { const: kind } },
        }));
        return where(condition.of, options.length > 1 ? { anyOf: options } : (options[0] ?? NOTHING));
      }
      case "named": {
        const { name, description } = condition.label;
        const schema = this.print(condition.condition, subject);
        if ("$ref" in schema) return schema;
        return this.define(name, description ? { $comment: oneLine(description), ...schema } : schema);
      }
      case "located":
        return this.print(condition.condition, subject);
      case "native":
        return refuseNative(condition);
    }
  }

  #comparison(test: NodeOf<"equals" | "order">, subject: string): Schema {
    const { left, right } = test;
    if (left.kind === "literal") return this.#comparison(mirrored(test), subject);
    if (right.kind !== "literal") throw new Inexpressible(COMPARES_TWO_VALUES);
    if (left.kind === "convert" && left.to === "length") {
      const operator = test.kind === "order" ? test.operator : "==";
      return at(keysFrom(left.of, subject), lengthBounds(operator, right.value as number));
    }
    const schema: Schema =
      test.kind === "order" ? { type: "number", [BOUNDS[test.operator]]: right.value } : { const: right.value };
    return at(keysFrom(left, subject), schema);
  }

  #some({ item, key, condition }: NodeOf<"some">): Schema {
    if (key === undefined) return { type: "array", not: { items: { not: this.print(condition, item) } } };
    const noEntryFits = splitByKey(condition, item).map(({ ofKey, ofValue }) => ({
      patternProperties: { [keyRegex(ofKey)]: { not: allOf([PRESENT, this.print(ofValue, item)]) } },
    }));
    return { type: "object", not: allOf(noEntryFits) };
  }

  /** A reference to the schema, which is defined once however often it is used. */
  define(hint: string, schema: Schema): Schema {
    const text = JSON.stringify(schema);
    let reference = this.#references.get(text);
    if (!reference) {
      const name = this.#names.fresh(hint);
      this.definitions[name] = schema;
      reference = { $ref: `#/definitions/${name}` };
      this.#references.set(text, reference);
    }
    return reference;
  }
}

function keysFrom(value: Value, subject: string): string[] {
  const path = plainPath(value);
  if (path?.variable === subject) return path.keys;
  throw new Inexpressible(COMPUTATIONS[value.kind] ?? COMPARES_TWO_VALUES);
}

function lengthBounds(operator: NodeOf<"order">["operator"] | "==", bound: number): Schema {
  const [least, most] = {
    "<": [0, Math.ceil(bound) - 1],
    "<=": [0, Math.floor(bound)],
    "==": [Math.ceil(bound), Math.floor(bound)],
    ">=": [Math.ceil(bound), Infinity],
    ">": [Math.floor(bound) + 1, Infinity],
  }[operator] as [number, number];
  if (most < Math.max(least, 0) || least > LONGEST_TEXT) return NOTHING;
  // A pattern, because editors count `minLength` and `maxLength` in UTF-16 units.
  const end = most > LONGEST_TEXT ? "}" : `,${most}}$`;
  return { type: "string", pattern: `^[\\s\\S]{${Math.max(least, 0)}${end}` };
}
