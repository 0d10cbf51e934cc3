// The browser build is the same parser without object spread, which makes it four times as fast on Node 20.
import { type Event, parseEvents, YAMLException } from "js-yaml/browser";
import { type Edit, type Excerpt, rewrite } from "../excerpt.ts";
import { limits } from "../limits.ts";
import { indentOf, lineAt, linesOf } from "../lines.ts";
import { YamlError } from "./error.ts";

export interface Events {
  /** The text that the events' indexes refer to. */
  readonly source: Excerpt;
  readonly events: readonly Event[];
}

/** Each repair parses the document again, so their number and the characters parsed are bounded. */
const repairBudget = { attempts: 300, characters: 32_000_000 };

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

/** Inside brackets and quotes kubectl takes any indentation, and more of it changes no value. */
function indentation(text: string, index: number): Edit | undefined {
  const { start } = lineAt(text, index);
  const before = text.slice(start, index);
  if (indentOf(before) >= 0) {
    // Within a line, it is a tab that the parser minds.
    const blanks = before.length - before.trimEnd().length;
    return before.includes("\t", before.length - blanks) ? { start: index - blanks, end: index, text: " " } : undefined;
  }
  const above = [...linesOf(text.slice(Math.max(0, start - 2000), start))];
  const widest = Math.min(80, Math.max(0, ...above.map((line) => line.text.search(/[^- ]/))));
  return { start, end: index, text: " ".repeat(Math.max(widest, before.length * 2) + 1) };
}

/** The edit that makes standard YAML of something that kubectl's parser lets pass. */
function repairFor(text: string, reason: string, index: number): Edit | undefined {
  if (index >= text.length) return undefined;
  if (reason === underIndented) return indentation(text, index);
  const around = text.slice(index - 1, index + 2);
  if (/^["'\]},|>]#/.test(around)) return { start: index, end: index, text: " " };
  if (around.startsWith("\\'")) return { start: index - 1, end: index, text: "" };
  if (/^[\s[,]-[,\]}]/.test(around)) return { start: index, end: index + 1, text: '"-"' };
  return undefined;
}

/** Slips of copying and pasting, which the parser's own words do not name. */
const slips: readonly (readonly [RegExp, string])[] = [
  [/^(?:<{7} |={7}$|>{7} )/, "resolve the merge conflict"],
  [/^```/, "remove the Markdown fence"],
  [/^\s*\/\//, "neither YAML nor JSON has // comments"],
  [/\u00a0/, "a no-break space stands near here; type a plain one"],
];

function errorFor(source: Excerpt, reason: string, index: number): YamlError {
  const origin = source.origin(Math.max(0, Math.min(index, source.text.length - 1)));
  if (reason.includes("maxDepth")) return new YamlError(tooDeep, origin, "limit");
  const lines = source.text
    .slice(Math.max(0, index - 1000), lineAt(source.text, index).end)
    .split("\n")
    .slice(-3);
  const [, slip] = slips.find(([pattern]) => lines.some((line) => pattern.test(line))) ?? [];
  const cause = reason === underIndented ? "a quote or bracket above this line is not closed" : reason;
  return new YamlError(slip ? `${cause}; ${slip}` : cause, origin, "syntax");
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
      const repair = repairFor(source.text, error.reason, index);
      if (!repair) throw firstError && !parsesUpTo(source.text, index) ? firstError : failure;
      if (attempt > repairBudget.attempts || attempt * source.text.length > repairBudget.characters) {
        const cause = "a quote or bracket is not closed, or too many lines inside one are not indented";
        throw new YamlError(cause, (firstError ?? failure).origin, "syntax");
      }
      source = rewrite(source, [repair]);
    }
  }
}
