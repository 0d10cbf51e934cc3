import { getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml/browser";
import { concat, type Excerpt, replace, slice, standIn } from "../excerpt.ts";
import { linesOf } from "../lines.ts";

const blanks = String.raw`[ \t\n]+`;
const tokens = {
  plain: new RegExp(blanks, "g"),
  single: new RegExp(`''|${blanks}`, "g"),
  double: new RegExp(String.raw`\\(?:\n[ \t\n]*|x..|u.{4}|U.{8}|.)|${blanks}`, "gs"),
};

/** How many UTF-16 units a run of white space or an escape stands for. */
function decodedLength(token: string): number {
  const breaks = token.split("\n").length - 1;
  if (token.startsWith("\\\n")) return breaks - 1;
  if (token.startsWith("\\U")) return Number.parseInt(token.slice(2), 16) > 0xffff ? 2 : 1;
  if (token.startsWith("\\") || token === "''") return 1;
  return breaks === 0 ? token.length : Math.max(1, breaks - 1);
}

function alignFlow(source: Excerpt, scalar: ScalarEvent): Excerpt {
  const style =
    scalar.style === SCALAR_STYLE.PLAIN ? "plain" : scalar.style === SCALAR_STYLE.SINGLE_QUOTED ? "single" : "double";
  const written = slice(source, Math.max(0, scalar.valueStart), Math.max(0, scalar.valueEnd));
  return replace(written, tokens[style], ([token]) => " ".repeat(decodedLength(token)));
}

/** Each line of a block appears in the value unchanged, with only line feeds or a space between. */
function alignBlock(source: Excerpt, scalar: ScalarEvent, value: string): Excerpt {
  const parts: Excerpt[] = [];
  let aligned = 0;
  let previousEnd = scalar.valueStart;
  for (const line of linesOf(source.text, scalar.valueStart, scalar.valueEnd)) {
    const content = slice(source, Math.min(line.start + Math.max(0, scalar.indent), line.end), line.end);
    const start = value.indexOf(content.text, aligned);
    if (content.text === "" || start < 0) continue;
    parts.push(standIn(source, previousEnd, value.slice(aligned, start)), content);
    aligned = start + content.text.length;
    previousEnd = line.end;
  }
  return concat([...parts, standIn(source, previousEnd, value.slice(aligned))]);
}

/** The text that a scalar stands for, tied to where each character is written. */
export function scalarText(source: Excerpt, scalar: ScalarEvent): Excerpt {
  const text = getScalarValue(source.text, scalar);
  const block = scalar.style === SCALAR_STYLE.LITERAL_BLOCK || scalar.style === SCALAR_STYLE.FOLDED_BLOCK;
  const aligned = block ? alignBlock(source, scalar, text) : alignFlow(source, scalar);
  return { text, origin: (index) => aligned.origin(Math.max(0, Math.min(index, text.length))) };
}
