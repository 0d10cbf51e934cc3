// The object that an edit should give, worked out with no regard for the file.
import { isList, isMap, type Data, type Path } from "../../codegen/ir/data.ts";
import { dataAt } from "../../codegen/model/homes.ts";
import type { Edit } from "../../codegen/ir/fix.ts";
import { excerptOf, rewrite } from "../input/excerpt.ts";
import { childOf } from "../input/yaml/layout.ts";

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}

/** The entry that goes when this one does: the outermost that holds nothing else, and is not on the way to `kept`. */
export function outermostRemoved(object: Data, path: Path, kept: Path = []): Path {
  const parent = path.slice(0, -1);
  const isAlone = Object.keys(dataAt(object, parent) ?? {}).length === 1;
  return isAlone && typeof parent.at(-1) === "string" && !startsWith(kept, parent)
    ? outermostRemoved(object, parent, kept)
    : path;
}

/** A copy with this value at the path, or with nothing there. */
function withValue(data: Data, [step, ...rest]: Path, value: Data | undefined): Data | undefined {
  if (step === undefined) return value;
  const member = withValue(childOf(data, step), rest, value);
  if (isList(data)) return data.toSpliced(Number(step), 1, ...(member === undefined ? [] : [member]));
  const others = Object.entries(isMap(data) ? data : {}).filter(([key]) => key !== step);
  return Object.fromEntries(member === undefined ? others : [...others, [step, member]]);
}

export function intended(object: Data, edit: Edit): Data | undefined {
  const old = dataAt(object, edit.path) ?? null;
  switch (edit.kind) {
    case "set":
      return withValue(object, edit.path, edit.value);
    case "quote":
      return withValue(object, edit.path, JSON.stringify(old));
    case "splice":
      return withValue(object, edit.path, rewrite(excerptOf(old as string), edit.splices).text);
    case "remove":
      return withValue(object, outermostRemoved(object, edit.path), undefined);
    case "move": {
      const rest = withValue(object, outermostRemoved(object, edit.path, edit.to), undefined);
      return withValue(rest ?? null, edit.to, edit.value ?? old);
    }
  }
}
