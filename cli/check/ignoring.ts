// The two ways to silence a finding where it stands: the annotation, and a comment on the line above.
import type { Violation } from "../../codegen/compile/judge.ts";
import { namesOf } from "../../codegen/compile/rules.ts";
import { entryOf } from "../../codegen/ir/data.ts";
import { IGNORE_ANNOTATION } from "../../codegen/ir/rule.ts";
import type { Position, SourceFile, SourceResource } from "../input/source.ts";
import { unknownWord } from "../wording.ts";
import type { Note, Suppression } from "./report.ts";

const PATH = ["metadata", "annotations", IGNORE_ANNOTATION];
const MOST_NOTES = 10;

/** A word in the annotation that is no rule's id silences nothing, which its author should hear of. */
export function notesOnAnnotation(resource: SourceResource, ruleIds: readonly string[]): Note[] {
  const list = PATH.reduce<unknown>(entryOf, resource.object);
  if (typeof list !== "string") return [];
  return [...list.matchAll(/[^\s,]+/g)]
    .filter(([word]) => !ruleIds.includes(word))
    .slice(0, MOST_NOTES)
    .map(({ 0: word, index }) => {
      const { file = resource.file, line, column } = resource.locate(PATH, index);
      const message = `${IGNORE_ANNOTATION} names an ${unknownWord("rule", word, ruleIds)}`;
      return structuredClone({ file: file.path, line, column, message });
    });
}

export const IGNORE_COMMENT = "karplint-ignore-next-line";
const comment = new RegExp(String.raw`^[ \t]*(?:#|//|/\*|\{\{-? ?/\*)[ \t]*${IGNORE_COMMENT}\b:?(.*)`);

interface Comment extends Position {
  readonly ids: readonly string[];
}

interface Comments {
  readonly all: readonly Comment[];
  readonly byLineCovered: ReadonlyMap<number, readonly Comment[]>;
}

const NONE: Comments = { all: [], byLineCovered: new Map() };
const known = new WeakMap<SourceFile, Comments>();

/** A comment covers the next line that is no comment, and those that a backslash joins to it. */
function read(text: string): Comments {
  const all: Comment[] = [];
  const byLineCovered = new Map<number, readonly Comment[]>();
  let waiting: Comment[] = [];
  for (const [index, line] of text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    const [list] = comment.exec(line)?.[1]?.split(/\s--|\*\/|#/) ?? [];
    if (list !== undefined) {
      const found = { line: index + 1, column: line.indexOf(IGNORE_COMMENT) + 1, ids: list.match(/[^\s,]+/g) ?? [] };
      all.push(found);
      waiting.push(found);
    } else if (waiting.length > 0) {
      byLineCovered.set(index + 1, waiting);
      if (!/\\$|^\s*(?:#(?!!)|\/\/)/.test(line)) waiting = [];
    }
  }
  return { all, byLineCovered };
}

function commentsIn(file: SourceFile): Comments {
  if (!known.has(file)) known.set(file, file.text.includes(IGNORE_COMMENT) ? read(file.text) : NONE);
  return known.get(file) ?? NONE;
}

/** What silences it, if anything does. */
export function silencerOf(
  resource: SourceResource,
  { rule, path, offset, isIgnored }: Violation,
): Suppression | undefined {
  if (isIgnored) return "annotation";
  const { file = resource.file, line } = resource.locate(path, offset);
  const comments = commentsIn(file).byLineCovered.get(line) ?? [];
  return comments.some(({ ids }) => namesOf(rule).some((name) => ids.includes(name))) ? "comment" : undefined;
}

export function notesOnComments(file: SourceFile, ruleIds: readonly string[]): Note[] {
  return commentsIn(file)
    .all.flatMap(({ line, column, ids }) => {
      const problems = ids.length > 0 ? ids.filter((id) => !ruleIds.includes(id)).slice(0, MOST_NOTES) : [undefined];
      return problems.map((word) => ({ line, column, word }));
    })
    .slice(0, MOST_NOTES)
    .map(({ word, ...place }) => ({
      file: file.path,
      ...place,
      message: `${IGNORE_COMMENT} names ${word === undefined ? "no rule, so it silences nothing." : `an ${unknownWord("rule", word, ruleIds)}`}`,
    }));
}
