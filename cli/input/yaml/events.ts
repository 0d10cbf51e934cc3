import { type Event, parseEvents, YAMLException } from "js-yaml";
import { type Edit, type Excerpt, rewrite } from "../excerpt.ts";
import { limits } from "../limits.ts";
import { indentOf, lineAt, linesOf } from "../lines.ts";
import { YamlError } from "./error.ts";

export interface Events {
  /** The text that the events' indexes refer to. */
  readonly source: Excerpt;
  readonly events: readonly Event[];
}

/** Each repair parses the document again; this bounds the characters parsed for one document. */
const repairBudget = 32_000_000;

const underIndented = "deficient indentation";

export const tooDeep = `nested deeper than the limit of ${limits.depth} levels`;

function refuseOversized({ text, origin }: Excerpt): void {
  if (text.length <= limits.documentItems) return;
  const item = /[\n,[{]/g;
  for (let count = 0; item.test(text); count++) {
    if (count < limits.documentItems) continue;
    const most = limits.documentItems.toLocaleString("en");
    throw new YamlError(`one document is past the limit of ${most} lines and items; split it`, origin(0), "limit");
  }
}

/** The white space that makes standard YAML of something that kubectl's parser lets pass. */
function repairFor(text: string, reason: string, index: number): Edit | undefined {
  if (text[index] === "#" && /["'\]},|>]/.test(text[index - 1] ?? "")) return { start: index, end: index, text: " " };
  if (reason !== underIndented || index >= text.length) return undefined;
  // Inside brackets and quotes kubectl takes any indentation, and more of it changes no value.
  const { start } = lineAt(text, index);
  let widest = 0;
  for (const line of linesOf(text.slice(Math.max(0, start - 2000), start))) {
    widest = Math.max(widest, line.text.search(/[^- ]/));
  }
  const blanks = Math.max(0, indentOf(text.slice(start, index + 1)));
  return { start, end: start + blanks, text: " ".repeat(Math.max(Math.min(widest, 80), blanks * 2) + 1) };
}

function errorFor(source: Excerpt, reason: string, index: number): YamlError {
  const origin = source.origin(Math.max(0, Math.min(index, source.text.length - 1)));
  if (reason.includes("maxDepth")) return new YamlError(tooDeep, origin, "limit");
  const cause = reason === underIndented ? "a quote or bracket above this line is not closed" : reason;
  return new YamlError(cause, origin, "syntax");
}

/** Whether every quote and bracket is closed before the line that `index` is on. */
function parsesUpTo(text: string, index: number): boolean {
  try {
    parseEvents(text.slice(0, lineAt(text, index).start), {});
    return index < text.length;
  } catch {
    return false;
  }
}

export function eventsOf(document: Excerpt): Events {
  refuseOversized(document);
  let source = document;
  let firstError: YamlError | undefined;
  for (let attempt = 1; ; attempt++) {
    try {
      // The parser counts the document and the scalar as levels too.
      return { source, events: parseEvents(source.text, { maxDepth: limits.depth + 2 }) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const index = error.mark?.position ?? 0;
      const failure = errorFor(source, error.reason, index);
      // An unclosed quote or bracket shows first as missing indentation, close to its cause.
      if (error.reason === underIndented) firstError ??= failure;
      const affordable = attempt < 1000 && attempt * source.text.length < repairBudget;
      const repair = affordable ? repairFor(source.text, error.reason, index) : undefined;
      if (!repair) throw firstError && !parsesUpTo(source.text, index) ? firstError : failure;
      source = rewrite(source, [repair]);
    }
  }
}
