import { type Excerpt, replace, slice } from "../excerpt.ts";
import { indentOf, linesOf } from "../lines.ts";
import { interpolated } from "../templates/terraform.ts";

/** Something read from a source, and the index after it. */
export interface Span {
  readonly value: Excerpt;
  readonly end: number;
}

/** The lines from `start` up to the one that closes them. */
function bodyOf(source: Excerpt, start: number, marker: string): Span {
  for (const line of linesOf(source.text, start)) {
    if (line.text.trim() === marker) return { value: slice(source, start, line.start), end: line.end };
  }
  return { value: slice(source, start), end: source.text.length };
}

/** `<<-` takes away the indentation that all lines share. */
function dedented(body: Excerpt): Excerpt {
  let shared = Infinity;
  for (const line of linesOf(body.text)) {
    const indent = indentOf(line.text);
    if (indent >= 0 && !line.text.startsWith("%{")) shared = Math.min(shared, indent);
  }
  return shared > 0 && shared < Infinity ? replace(body, new RegExp(`^[ \\t]{1,${shared}}`, "gm"), () => "") : body;
}

/** The here-document that opens at `index`, as Terraform hands it on. */
export function terraformHeredocAt(source: Excerpt, index: number): Span | undefined {
  const opening = /<<(-?)([\w-]+)[ \t]*\n/y;
  opening.lastIndex = index;
  const [, flush, marker] = opening.exec(source.text) ?? [];
  if (marker === undefined) return undefined;
  const { value, end } = bodyOf(source, opening.lastIndex, marker);
  const filled = interpolated(value);
  return { value: flush ? dedented(filled) : filled, end };
}

/** Here-documents such as those piped to `kubectl apply`. Their variables stay, to be read as placeholders. */
export function* shellHeredocs(source: Excerpt): Generator<Excerpt> {
  const opening = /^[ \t]*#.*|(?<!<)<<(-?)[ \t]*(["'\\]?)([A-Za-z_][\w-]*).*\n/gm;
  for (let match = opening.exec(source.text); match; match = opening.exec(source.text)) {
    const [, flush, quote, marker] = match;
    if (marker === undefined) continue;
    const { value: body, end } = bodyOf(source, opening.lastIndex, marker);
    const lines = flush ? replace(body, /^\t+/gm, () => "") : body;
    yield quote ? lines : replace(lines, /\\([$`\\\n])/g, ([, escaped = ""]) => escaped.trim());
    opening.lastIndex = end;
  }
}
