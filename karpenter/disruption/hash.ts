// Which edits change Karpenter's hash. The hash itself is never worked out: two values are brought to one form and compared.
import { parseDuration } from "../go.ts";
import type { Path } from "../problem.ts";
import { readAmount } from "../scheduling/amounts.ts";
import type { Shape } from "./hashed-fields.ts";
import { hasUnknown, isFields, isItems, isUnknown, keysIn, textOf, valueIn, type Written } from "./written.ts";

export interface Difference {
  /** In the new object, unless it is an item that only the old one has. */
  readonly path: Path;
  /** With defaults. `undefined` is for what is absent. */
  readonly before: Written;
  readonly after: Written;
  /** The hash changes whatever the unknown values are. */
  readonly isCertain: boolean;
}

const durationForm = (text: string): string | undefined =>
  text === "Never" ? undefined : JSON.stringify(parseDuration(text) ?? text);

/** Go prints a quantity in the largest unit of its own system, so 1024Gi is 1Ti but not its number of bytes. */
const quantityForm = (text: string): string => `${readAmount("", text) ?? text} ${text.endsWith("i")}`;

/** Hashed as its text, so the order of lists counts. The API server prunes only the outermost nulls. */
function jsonForm(value: Written): string | undefined {
  if (!isFields(value)) return textOf(value);
  const entries = Object.entries(value).filter(([, entry]) => entry !== null);
  return entries.length > 0 ? textOf(Object.fromEntries(entries)) : undefined;
}

/** The hashes of a list's items are combined by XOR. So their order is lost, and two equal items cancel out. */
function unpaired(forms: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  forms.forEach((form, index) => places.delete(form) || places.set(form, index));
  return places;
}

const shapeUnder = (shape: Shape, key: string): Shape =>
  shape.type === "struct" ? (shape.fields[key] as Shape) : "of" in shape ? shape.of : shape;

const keysUnder = (shape: Shape, ...values: Written[]): string[] =>
  shape.type === "struct" ? Object.keys(shape.fields) : keysIn(...values).sort();

/** Equal for values that hash alike, and `undefined` for those that hash as absence does. */
function formOf(shape: Shape, written: Written): string | undefined {
  const value = written ?? shape.default ?? (shape.type === "struct" && !shape.isPointer ? {} : undefined);
  if (value === undefined) return undefined;
  if (shape.type === "unhashed") return "";
  if (shape.type === "json") return jsonForm(value);
  if (isUnknown(value)) return textOf(value);
  if (shape.type === "list" && isItems(value))
    return `[${[...unpaired(value.map((item) => formOf(shape.of, item) ?? "")).keys()].sort().join()}]`;
  if ((shape.type === "map" || shape.type === "struct") && isFields(value)) {
    const entries = keysUnder(shape, value).flatMap((key) => {
      const form = formOf(shapeUnder(shape, key), valueIn(value, key));
      return form === undefined ? [] : `${JSON.stringify(key)}:${form}`;
    });
    return entries.length === 0 && shape.type === "struct" && !shape.isPointer ? undefined : `{${entries.join()}}`;
  }
  if (typeof value === "object") return textOf(value);
  if (shape.type === "duration") return durationForm(String(value));
  if (shape.type === "quantity") return quantityForm(String(value));
  // Terraform turns "1" into 1 where the CRD wants a number, and elsewhere the wrong type is refused.
  return shape.type === "plain" && !value ? undefined : JSON.stringify(String(value));
}

function inLists(of: Shape, before: readonly Written[], after: readonly Written[], path: Path): Difference[] {
  const placesIn = (items: readonly Written[]): Map<string, number> =>
    unpaired(items.map((item) => formOf(of, item) ?? ""));
  const [old, now] = [placesIn(before), placesIn(after)];
  const gone = [...old].flatMap(([form, index]) => (now.has(form) ? [] : index));
  const come = [...now].flatMap(([form, index]) => (old.has(form) ? [] : index));
  const items = [...gone.map((index) => before[index]), ...come.map((index) => after[index])];
  if (gone.length === 1 && come.length === 1) return hashDifferences(of, items[0], items[1], [...path, ...come]);
  // An unknown item may stand for any number of items, or for none.
  const isCertain = gone.length === come.length ? !hasUnknown(items) : !items.some(isUnknown);
  return [
    ...gone.map((index) => ({ path: [...path, index], before: before[index], after: undefined, isCertain })),
    ...come.map((index) => ({ path: [...path, index], before: undefined, after: after[index], isCertain })),
  ];
}

/** The innermost fields that make the two hash differently. None if they hash alike. */
export function hashDifferences(shape: Shape, old: Written, now: Written, path: Path): Difference[] {
  if (formOf(shape, old) === formOf(shape, now)) return [];
  const [before, after] = [old ?? shape.default, now ?? shape.default];
  const isEither = (test: (value: Written) => boolean): boolean =>
    [before, after].every((value) => value === undefined || test(value));
  let inner: Difference[] = [];
  if (shape.type === "list" && isEither(isItems)) {
    inner = inLists(shape.of, (before ?? []) as Written[], (after ?? []) as Written[], path);
  } else if (["struct", "map", "json"].includes(shape.type) && isEither(isFields)) {
    inner = keysUnder(shape, before, after).flatMap((key) => {
      const [from, to] = [valueIn(before, key), valueIn(after, key)];
      // A key that comes or goes changes a map, whatever its value is.
      const isOwnKey = shape.type === "map" && (from === undefined || to === undefined);
      const found = hashDifferences(shapeUnder(shape, key), from, to, [...path, key]);
      return isOwnKey ? found.map((each) => ({ ...each, isCertain: true })) : found;
    });
  }
  return inner.length > 0 ? inner : [{ path, before, after, isCertain: !hasUnknown([before, after]) }];
}
