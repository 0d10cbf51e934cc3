import type { Json } from "../../ir/data.ts";
import { printRegex } from "../../ir/regex.ts";

export type Schema = { readonly [keyword: string]: Json };

export const ANYTHING: Schema = {};
export const NOTHING: Schema = { not: ANYTHING };

export function allOf(parts: readonly Schema[]): Schema {
  const distinct = [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
  const constraining = distinct.filter((part) => Object.keys(part).length > 0);
  return constraining.length > 1 ? { allOf: constraining } : (constraining[0] ?? ANYTHING);
}

/** The keys lead, through objects, to a value that fits the schema. */
export function at(keys: readonly string[], schema: Schema): Schema {
  return keys.reduceRight<Schema>(
    (inner, key): Schema =>
      // Validators in JavaScript would find `constructor` and its like on every object, and Ajv the empty key too.
      key in Object.prototype || key === ""
        ? { type: "object", not: below([key], { not: inner }) }
        : { type: "object", required: [key], properties: { [key]: inner } },
    schema,
  );
}

/** The pattern that matches these texts and no other. */
export function exactly(texts: readonly string[]): string {
  const options = [...new Set(texts)].map((text) => printRegex({ kind: "text", text }, { syntax: "ecmascript" }));
  return options.length === 1 ? `^${options[0]}$` : `^(?:${options.join("|")})$`;
}

/** If the keys lead anywhere, the value there fits the schema. Editors would offer a key under `properties`. */
export function below(keys: readonly string[], schema: Schema): Schema {
  return keys.reduceRight<Schema>((inner, key) => ({ patternProperties: { [exactly([key])]: inner } }), schema);
}

/** Fails on all but a text that nobody writes. `const` is a keyword whose `errorMessage` editors show. */
export function failure(errorMessage: string): Schema {
  return { const: "\u0000never\u0000", errorMessage };
}
