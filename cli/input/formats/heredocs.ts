import { type Excerpt, replace, slice } from "../excerpt.ts";
import { indentOf, lineAt, linesOf } from "../lines.ts";
import { endOfString, interpolated } from "../templates/terraform.ts";

export interface Heredoc {
  /** The text as its language hands it on. */
  readonly body: Excerpt;
  /** The block that it is in, such as `aws_launch_template.workers`. */
  readonly owner: string | undefined;
}

/** The lines from `start` up to the one that closes them, and the index after that one. */
function bodyOf(source: Excerpt, start: number, marker: string): { body: Excerpt; end: number } {
  for (const line of linesOf(source.text, start)) {
    if (line.text.trim() === marker) return { body: slice(source, start, line.start), end: line.end };
  }
  return { body: slice(source, start), end: source.text.length };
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

export function* terraformHeredocs(source: Excerpt): Generator<Heredoc> {
  const { text } = source;
  const token =
    /^(?:resource|data|module|locals|variable|output)\b[^{\n]*|(?:#|\/\/).*|\/\*|"|<<(-?)([\w-]+)[ \t]*\n/gm;
  let owner: string | undefined;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [written, flush, marker] = match;
    if (marker !== undefined) {
      const { body, end } = bodyOf(source, token.lastIndex, marker);
      const filled = interpolated(body);
      yield { body: flush ? dedented(filled) : filled, owner };
      token.lastIndex = end;
    } else if (written === '"') {
      token.lastIndex = endOfString(text, token.lastIndex) ?? lineAt(text, match.index).end;
    } else if (written === "/*") {
      token.lastIndex = text.indexOf("*/", token.lastIndex) + 1 || text.length;
      token.lastIndex++;
    } else if (/^\w/.test(written)) {
      owner = written
        .match(/[\w-]+/g)
        ?.filter((word) => word !== "resource")
        .join(".");
    }
  }
}

/** Here-documents such as those piped to `kubectl apply`. Their variables stay, to be read as placeholders. */
export function* shellHeredocs(source: Excerpt): Generator<Excerpt> {
  const opening = /^[ \t]*#.*|(?<!<)<<(-?)[ \t]*(["'\\]?)([A-Za-z_][\w-]*).*\n/gm;
  for (let match = opening.exec(source.text); match; match = opening.exec(source.text)) {
    const [, flush, quote, marker] = match;
    if (marker === undefined) continue;
    const { body, end } = bodyOf(source, opening.lastIndex, marker);
    const lines = flush ? replace(body, /^\t+/gm, () => "") : body;
    yield quote ? lines : replace(lines, /\\([$`\\\n])/g, ([, escaped = ""]) => escaped.trim());
    opening.lastIndex = end;
  }
}
