import type { DataType } from "../ir/nodes.ts";

/** What JSON Schema and JMESPath call each type. */
export const JSON_TYPES: Readonly<Record<DataType, string>> = {
  string: "string",
  number: "number",
  boolean: "boolean",
  list: "array",
  map: "object",
};
