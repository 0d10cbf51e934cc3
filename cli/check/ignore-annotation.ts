import { IGNORE_ANNOTATION } from "../../codegen/ir/rule.ts";
import { entryOf } from "../../codegen/ir/data.ts";
import type { SourceResource } from "../input/source.ts";
import { unknownWord } from "../wording.ts";
import type { Note } from "./report.ts";

const PATH = ["metadata", "annotations", IGNORE_ANNOTATION];
const MOST_NOTES = 10;

/** A word in the annotation that is no rule's id silences nothing, which its author should hear of. */
export function notesOnIgnoring(resource: SourceResource, ruleIds: readonly string[]): Note[] {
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
