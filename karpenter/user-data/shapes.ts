// What a decoder expects of parsed TOML or YAML, and where a value differs.
import { parseDuration } from "../go.ts";
import type { Path, Problem } from "../problem.ts";
import { isMasked } from "./masked.ts";
import type { Traced } from "./traced.ts";

export type Shape =
  | "string"
  | "integer"
  | "number"
  | "boolean"
  | "duration"
  | "anything"
  | { readonly text: (text: string) => boolean; readonly is: string }
  | { readonly listOf: Shape }
  | { readonly mapOf: Shape }
  | { readonly fields: Fields; readonly open?: boolean; readonly ignoresCase?: boolean };

export type Fields = Readonly<Record<string, Shape>>;

export type Values = Readonly<Record<string, unknown>>;

export const STRINGS: Shape = { listOf: "string" };
export const STRING_MAP: Shape = { mapOf: "string" };

/** Fields of one shape, from their names with blanks between them. */
export function each(shape: Shape, names: string): Fields {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, shape]));
}

/** With neither a value nor an error, placeholders leave too little to judge. */
export interface Parsed {
  readonly value?: unknown;
  readonly error?: Problem;
  /** Of the key at this path, or of the nearest one above it. */
  offsetOf?(path: Path): number | undefined;
  /** The string at this path, with the place of each character. */
  textAt?(path: Path): Traced | undefined;
}

/** A value of the wrong type, or else a field that is none of those known. */
type Mismatch = { readonly path: Path } & ({ readonly fault: string } | { readonly known: readonly string[] });

export function isRecord(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function valueAt(root: unknown, path: Path): unknown {
  const holds = (value: unknown, key: string | number): boolean =>
    (typeof key === "number" ? Array.isArray(value) : isRecord(value)) && Object.hasOwn(value as object, key);
  return path.reduce((value, key) => (holds(value, key) ? (value as Values)[key] : undefined), root);
}

/** Of a list at this path, and none of anything else. */
export function pathsOfItems(root: unknown, path: Path): Path[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
}

export function mapValues(values: Values, change: (value: unknown, key: string) => unknown): Values {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value, key)]));
}

/** The parsers give integers as bigints, which tells `1` from `1.0`. */
function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "a map";
  if (typeof value === "bigint") return "an integer";
  return value instanceof Date ? "a date" : `a ${typeof value}`;
}

function expectedType(shape: Shape): string {
  if (typeof shape === "string") return shape === "integer" ? "an integer" : `a ${shape}`;
  if ("text" in shape) return "a string";
  return "listOf" in shape ? "a list" : "a map";
}

export function pathText(path: Path): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`))
    .join("")
    .slice(1);
}

const DURATION: Shape = {
  text: (text) => parseDuration(text) !== undefined,
  is: "a duration with a unit, such as 30s",
};

function fieldOf(
  { fields, ignoresCase }: Extract<Shape, { fields: Fields }>,
  key: string,
): [string, Shape] | undefined {
  const exact = valueAt(fields, [key]) as Shape | undefined;
  if (exact) return [key, exact];
  return Object.entries(ignoresCase ? fields : {}).find(([name]) => name.toLowerCase() === key.toLowerCase());
}

/** What a decoder keeps of a value whose types are right. */
export function keptBy(value: unknown, shape: Shape): unknown {
  if (typeof shape === "string" || !isRecord(value)) return value;
  if ("mapOf" in shape) return mapValues(value, (member) => keptBy(member, shape.mapOf));
  if (!("fields" in shape)) return value;
  const entries = Object.entries(value).flatMap(([key, member]) => {
    const field = fieldOf(shape, key);
    return field ? [[field[0], keptBy(member, field[1])]] : [];
  });
  return Object.fromEntries(entries);
}

function mismatches(value: unknown, shape: Shape, path: Path = []): Mismatch[] {
  if (shape === "anything" || value === null || value === undefined || isMasked(value)) return [];
  const [found, expected] = [typeOf(value), expectedType(shape)];
  if (shape === "duration") return mismatches(value, DURATION, path);
  if (found !== expected && !(shape === "number" && found === "an integer")) {
    return [{ path, fault: `is ${found}, but must be ${expected}` }];
  }
  if (typeof shape === "string") return [];
  if ("text" in shape) return shape.text(value as string) ? [] : [{ path, fault: `must be ${shape.is}` }];
  if ("listOf" in shape) {
    return (value as unknown[]).flatMap((item, index) => mismatches(item, shape.listOf, [...path, index]));
  }
  return Object.entries(value as object).flatMap(([key, member]): Mismatch[] => {
    const at = [...path, key];
    if (isMasked(key)) return [];
    if ("mapOf" in shape) return mismatches(member, shape.mapOf, at);
    const [, known] = fieldOf(shape, key) ?? [];
    if (known) return mismatches(member, known, at);
    return shape.open ? [] : [{ path: at, known: Object.keys(shape.fields) }];
  });
}

export function wrongTypes(
  { value, offsetOf }: Parsed,
  shape: Shape,
  outcome: string,
  matters: (path: Path) => boolean = () => true,
): Problem[] {
  return mismatches(value, shape).flatMap(({ path, ...found }) =>
    "fault" in found && matters(path)
      ? { message: `${pathText(path)} ${found.fault}. ${outcome}.`, offset: offsetOf?.(path) }
      : [],
  );
}

/** For a name that is unknown, a sentence that points to one of those known. */
export type Hint = (name: string, known: readonly string[]) => string | undefined;

export function ignoredFields({ value, offsetOf }: Parsed, shape: Shape, reader: string, hint: Hint): Problem[] {
  return mismatches(value, shape).flatMap(({ path, ...found }) => {
    if ("fault" in found) return [];
    const message = `${reader} does not know ${pathText(path)}, and ignores it. ${hint(String(path.at(-1)), found.known) ?? ""}`;
    return { message: message.trimEnd(), offset: offsetOf?.(path) };
  });
}
