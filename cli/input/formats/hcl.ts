// The little of HCL that manifests are written in: here-documents, literal objects and blocks.
import { concat, type Excerpt, replace, slice, standIn } from "../excerpt.ts";
import { limits } from "../limits.ts";
import { lineAt } from "../lines.ts";
import { neutralToken } from "../templates/directives.ts";
import { endOfString, interpolated } from "../templates/terraform.ts";
import { type Span, terraformHeredocAt } from "./heredocs.ts";

function endOfMatch(pattern: RegExp, text: string, index: number): number | undefined {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function endOfComment(text: string, index: number): number | undefined {
  if (!text.startsWith("/*", index)) return endOfMatch(/(?:#|\/\/)[^\n]*/y, text, index);
  const closing = text.indexOf("*/", index + 2);
  return closing < 0 ? text.length : closing + 2;
}

/** The index after the comment or string at `index`, in which nothing is syntax. */
export function endOfOpaque(text: string, index: number): number | undefined {
  if (text[index] !== '"') return endOfComment(text, index);
  return endOfString(text, index + 1) ?? lineAt(text, index).end;
}

function skipBlanks(text: string, start: number): number {
  for (let index = start; ;) {
    const next = endOfMatch(/[\s,]+/y, text, index) ?? endOfComment(text, index);
    if (next === undefined) return index;
    index = next;
  }
}

/** The index of the first of the `stops`, or of a closing bracket, that is outside any bracket. */
function endOfExpression(source: Excerpt, start: number, stops: string): number {
  const { text } = source;
  let depth = 0;
  let index = start;
  while (index < text.length) {
    const character = text.charAt(index);
    if (depth === 0 && (stops.includes(character) || ")]}".includes(character))) break;
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    index = endOfOpaque(text, index) ?? terraformHeredocAt(source, index)?.end ?? index + 1;
  }
  return index;
}

function quoted(source: Excerpt, index: number, text: Excerpt): Excerpt {
  return concat([standIn(source, index, '"'), text, standIn(source, index, '"')]);
}

function scalarAt(source: Excerpt, index: number): Span | undefined {
  const { text } = source;
  const heredoc = terraformHeredocAt(source, index);
  if (heredoc) {
    const escaped = replace(heredoc.value, /["\\\n]/g, ([character]) => JSON.stringify(character).slice(1, -1));
    return { value: quoted(source, index, escaped), end: heredoc.end };
  }
  const end =
    text[index] === '"' ? endOfString(text, index + 1) : endOfMatch(/true|false|null|-?\d+(?:\.\d+)?/y, text, index);
  return end === undefined ? undefined : { value: interpolated(slice(source, index, end)), end };
}

/** A literal as it stands; any other expression as a placeholder. */
function valueAt(source: Excerpt, index: number, stops: string, depth: number): Span {
  const literal = collectionAt(source, index, depth) ?? scalarAt(source, index);
  const end = endOfExpression(source, literal?.end ?? index, stops);
  if (literal && skipBlanks(source.text, literal.end) >= end) return { value: literal.value, end };
  const written = source.text.slice(index, end).trim();
  const isKey = stops.includes("=") && /^[\w-]+$/.test(written);
  return { value: standIn(source, index, `"${isKey ? written : neutralToken(written)}"`), end };
}

/** The object or tuple that opens at `start`, as JSON whose strings may hold placeholders. Nested blocks become lists. */
export function collectionAt(source: Excerpt, start: number, depth = 0): Span | undefined {
  const { text } = source;
  const isObject = text[start] === "{";
  if ((!isObject && text[start] !== "[") || depth >= limits.depth) return undefined;
  let index = skipBlanks(text, start + 1);
  if (endOfMatch(/for\s+[\w(]/y, text, index)) return undefined;
  const parts = [slice(source, start, start + 1)];
  const blocks = new Map<string, Excerpt[]>();
  while (index < text.length && !")]}".includes(text.charAt(index))) {
    const opening = isObject ? endOfMatch(/[\w-]+[ \t]*(?:"[\w-]*"[ \t]*)*(?=\{)/y, text, index) : undefined;
    const block = opening === undefined ? undefined : collectionAt(source, opening, depth + 1);
    if (block) {
      const name = text
        .slice(index, opening)
        .replace(/[\s"]+/g, " ")
        .trim();
      const siblings = blocks.get(name) ?? [];
      siblings.push(block.value, standIn(source, index, ", "));
      blocks.set(name, siblings);
      index = skipBlanks(text, block.end);
      continue;
    }
    if (isObject) {
      const key = valueAt(source, index, "=:\n", depth + 1);
      parts.push(key.value, standIn(source, key.end, ": "));
      index = skipBlanks(text, key.end + 1);
    }
    const item = valueAt(source, index, isObject ? ",\n" : ",", depth + 1);
    parts.push(item.value, standIn(source, index, ", "));
    index = skipBlanks(text, item.end);
  }
  for (const [name, siblings] of blocks) {
    parts.push(concat([standIn(source, index, `"${name}": [`), ...siblings, standIn(source, index, "], ")]));
  }
  return { value: concat([...parts, slice(source, index, index + 1)]), end: index + 1 };
}
