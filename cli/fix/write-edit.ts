// From an edit of an object to the smallest edits of its file.
import { isDeepStrictEqual } from "node:util";
import type { Path, Scalar } from "../../codegen/ir/data.ts";
import { dataAt } from "../../codegen/model/homes.ts";
import type { Edit as ObjectEdit } from "../../codegen/ir/fix.ts";
import type { Edit, Range } from "../input/excerpt.ts";
import type { Site, SourceResource } from "../input/source.ts";
import { decline, UNUSUAL_LAYOUT } from "./declined.ts";
import { addEntry, removeEntry, type NewValue } from "./entries.ts";
import { lineEnd, marginAt } from "./file-text.ts";
import { outermostRemoved } from "./intended.ts";
import { writtenLike } from "./scalars.ts";
import { writeSplices } from "./splices.ts";
import { entriesAlong, entryAt, ownValueAt, type Entry } from "./syntax.ts";

class Writer {
  private readonly file: string;

  constructor(
    private readonly resource: SourceResource,
    private readonly site: Site,
  ) {
    this.file = resource.file.text;
  }

  private entry(path: Path): Entry {
    return entryAt(this.site.source, [...this.site.path, ...path]);
  }

  private textOf({ start, end }: Range): string {
    return this.file.slice(start, end);
  }

  ownValue(path: Path): Range {
    return ownValueAt(this.site.source, [...this.site.path, ...path]);
  }

  private overwrite(range: Range, value: Scalar): Edit {
    return { ...range, text: writtenLike(this.textOf(range), value) };
  }

  set(path: Path, value: Scalar): Edit[] {
    return [this.overwrite(this.ownValue(path), value)];
  }

  quote(path: Path): Edit[] {
    const range = this.ownValue(path);
    const [written, read] = [this.textOf(range), JSON.stringify(dataAt(this.resource.object, path))];
    return written === read ? [{ ...range, text: `"${written}"` }] : decline(`it may mean "${written}" or "${read}"`);
  }

  remove(path: Path, destination?: Path): Edit[] {
    const outermost = outermostRemoved(this.resource.object, path, destination);
    return removeEntry(
      this.file,
      this.entry(outermost.slice(0, -1)),
      this.entry(outermost),
      destination && this.entry(path),
    );
  }

  move(path: Path, to: Path, value: Scalar | undefined): Edit[] {
    if (isDeepStrictEqual(path.slice(0, -1), to.slice(0, -1))) {
      const renaming = this.overwrite(this.entry(path).key ?? decline(UNUSUAL_LAYOUT), String(to.at(-1)));
      return [renaming, ...(value === undefined ? [] : this.set(path, value))];
    }
    const fullPath = [...this.site.path, ...to];
    const written = entriesAlong(this.site.source, fullPath);
    const [parent, keys] = [written.at(-1), fullPath.slice(written.length - 1)];
    if (!parent || keys.length === 0) decline(UNUSUAL_LAYOUT);
    return [...this.remove(path, to), addEntry(this.file, parent, keys, this.carried(path, value))];
  }

  /** The value of an entry as it is written, with its comments. */
  private carried(path: Path, value: Scalar | undefined): NewValue {
    const entry = this.entry(path);
    const text = value === undefined ? this.textOf(entry.value) : writtenLike(this.textOf(entry.value), value);
    const isInBlock = this.entry(path.slice(0, -1)).style === "block";
    const before = isInBlock ? this.file.slice(entry.key?.end, entry.value.start).replace(/^ *:/, "") : " ";
    const after = isInBlock ? this.file.slice(entry.end, lineEnd(this.file, entry.end)) : "";
    const oldMargin = new RegExp(String.raw`([\r\n]) {0,${marginAt(this.file, entry.start).length}}(?=.)`, "g");
    return {
      block: (margin) => (before + text + after).replace(oldMargin, `$1${margin}`),
      flow: () => {
        if (/\s#/.test(before + text + after)) decline("a comment would be lost");
        return entry.style === "block" ? JSON.stringify(dataAt(this.resource.object, path)) : text;
      },
    };
  }
}

/** The ways to write the edit, likeliest first. Throws `Declined`. */
export function writeEdit(resource: SourceResource, edit: ObjectEdit): Edit[][] {
  const { site, file } = resource;
  if (edit.kind === "splice") {
    if (site) new Writer(resource, site).ownValue(edit.path);
    return writeSplices(file.text, resource.textAt?.(edit.path) ?? decline(UNUSUAL_LAYOUT), edit.splices);
  }
  const writer = new Writer(resource, site ?? decline(UNUSUAL_LAYOUT));
  switch (edit.kind) {
    case "set":
      return [writer.set(edit.path, edit.value)];
    case "quote":
      return [writer.quote(edit.path)];
    case "remove":
      return [writer.remove(edit.path)];
    case "move":
      return [writer.move(edit.path, edit.to, edit.value)];
  }
}
