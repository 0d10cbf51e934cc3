// What a decoder expects of parsed TOML or YAML, and where a value differs.
import { isList, type Path } from "../../../codegen/ir/data.ts";
import { didYouMean } from "../../../codegen/model/spelling.ts";
import { isMasked } from "./placeholders.ts";

export type Shape =
  | "string"
  | "integer"
  | "boolean"
  | "anything"
  | { readonly listOf: Shape }
  | { readonly mapOf: Shape }
  | { readonly fields: Fields; readonly open?: boolean; readonly ignoresCase?: boolean };

export type Fields = Readonly<Record<string, Shape>>;

export const STRINGS: Shape = { listOf: "string" };
export const STRING_MAP: Shape = { mapOf: "string" };

/** Fields of one shape, from their names with blanks between them. */
export function each(shape: Shape, names: string): Fields {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, shape]));
}

export interface Mismatch {
  readonly kind: "type" | "unknown";
  readonly path: Path;
  readonly message: string;
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !isList(value) && !(value instanceof Date);
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** The parsers give integers as bigints, which tells `1` from `1.0`. */
function typeOf(value: unknown): string {
  if (isList(value)) return "a list";
  if (isRecord(value)) return "a map";
  if (typeof value === "bigint") return "an integer";
  return value instanceof Date ? "a date" : `a ${typeof value}`;
}

function expectedType(shape: Shape): string {
  if (typeof shape === "string") return shape === "integer" ? "an integer" : `a ${shape}`;
  return "listOf" in shape ? "a list" : "a map";
}

function label(path: Path): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`))
    .join("")
    .slice(1);
}

export function mismatches(value: unknown, shape: Shape, path: Path = []): Mismatch[] {
  if (shape === "anything" || value === null || isMasked(value)) return [];
  const [found, expected] = [typeOf(value), expectedType(shape)];
  if (found !== expected)
    return [{ kind: "type", path, message: `${label(path)} is ${found} and must be ${expected}` }];
  if (typeof shape === "string") return [];
  if ("listOf" in shape) {
    return (value as unknown[]).flatMap((item, index) => mismatches(item, shape.listOf, [...path, index]));
  }
  return Object.entries(value as object).flatMap(([key, member]): Mismatch[] => {
    const at = [...path, key];
    if (isMasked(key)) return [];
    if ("mapOf" in shape) return mismatches(member, shape.mapOf, at);
    const known = valueAt(shape.fields, [shape.ignoresCase ? key.toLowerCase() : key]) as Shape | undefined;
    if (known) return mismatches(member, known, at);
    if (shape.open) return [];
    const hint = didYouMean(key, Object.keys(shape.fields));
    return [{ kind: "unknown", path: at, message: `${label(at)}.${hint ? ` ${hint}` : ""}` }];
  });
}
