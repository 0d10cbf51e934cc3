// Defines once each large part that a schema spells out several times.
import { isList, isMap, type Json } from "../../ir/data.ts";
import type { Schema } from "./schema.ts";

/** A reference takes some 30 characters, and is slower to follow. */
const SMALLEST_SHARED = 120;

/** Where a schema only tests a value. Editors read the other keywords for completion, hover text and messages. */
const TESTS = ["if", "not"];

/** Applies `visit` to each direct subschema. */
function mapParts(schema: Schema, visit: (part: Schema, keyword: string) => Schema): Schema {
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    const each = (part: Json): Json => (isMap(part) ? visit(part as Schema, keyword) : part);
    if (["allOf", "anyOf"].includes(keyword) && isList(value)) return [keyword, (value as Json[]).map(each)];
    if (["properties", "patternProperties", "definitions"].includes(keyword) && isMap(value)) {
      return [keyword, Object.fromEntries(Object.entries(value as Schema).map(([name, part]) => [name, each(part)]))];
    }
    return [
      keyword,
      [...TESTS, "then", "else", "items", "additionalProperties"].includes(keyword) ? each(value) : value,
    ];
  });
  return Object.fromEntries(entries);
}

export function withSharedParts(root: Schema): Schema {
  const uses = new Map<string, number>();
  const count = (part: Schema): Schema => {
    const text = JSON.stringify(part);
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? mapParts(part, count) : part;
  };
  count(root);

  const references = new Map<string, Schema>();
  const shared: Record<string, Schema> = {};
  const share = (part: Schema, isTest: boolean): Schema => {
    const text = JSON.stringify(part);
    const inner = (): Schema => mapParts(part, (child, keyword) => share(child, isTest || TESTS.includes(keyword)));
    if (!isTest || text.length < SMALLEST_SHARED || uses.get(text) === 1) return inner();
    if (!references.has(text)) {
      const name = `shared-${references.size + 1}`;
      references.set(text, { $ref: `#/definitions/${name}` });
      shared[name] = inner();
    }
    return references.get(text) ?? part;
  };
  const result = share(root, false);
  return { ...result, definitions: { ...(result.definitions as Schema), ...shared } };
}
