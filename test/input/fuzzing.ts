import { type Data, isList, isMap, type Path } from "../../codegen/ir/data.ts";
import type { SourceResource } from "../../cli/input/index.ts";

/** Each edit puts a fragment in the place of so many characters. */
export function spliced(text: string, edits: readonly (readonly [at: number, length: number, fragment: string])[]) {
  return edits.reduce((whole, [at, length, fragment]) => {
    const index = at % (whole.length + 1);
    return whole.slice(0, index) + fragment + whole.slice(index + length);
  }, text);
}

function* pathsOf(value: Data | undefined, path: Path = []): Generator<Path> {
  yield path;
  if (isList(value)) for (const [index, item] of value.entries()) yield* pathsOf(item, [...path, index]);
  if (isMap(value)) for (const [key, entry] of Object.entries(value)) yield* pathsOf(entry, [...path, key]);
}

/** Of the positions of all their values, those that the text does not have. */
export function positionsOutside(text: string, resources: readonly SourceResource[]) {
  const lines = text.split(/\r\n?|\n/);
  return resources
    .flatMap((each) => [...pathsOf(each.object)].flatMap((path) => [each.locate(path), each.locate(path, 9)]))
    .filter(({ line, column }) => !(column >= 1 && column <= (lines[line - 1]?.length ?? -1) + 1));
}
