import { parse, TomlError } from "smol-toml";
import type { Path, Problem } from "../problem.ts";
import { hasMaskedLine, isOnMaskedLine } from "./masked.ts";
import { valueAt, wrongTypes, type Parsed, type Shape } from "./shapes.ts";
import type { Traced } from "./traced.ts";

const KEY_STEP = String.raw`[\w-]+|"[^"\n]*"|'[^'\n]*'`;
const DOTTED_KEY = String.raw`(?:${KEY_STEP})(?:[ \t]*\.[ \t]*(?:${KEY_STEP}))*`;
const STATEMENT = new RegExp(
  String.raw`"""[^]*?"""|'''[^]*?'''|^([ \t]*)(?:\[\[?[ \t]*(?!["'][^.\n]*$)(${DOTTED_KEY})[ \t]*\]|(${DOTTED_KEY})[ \t]*=)`,
  "gm",
);

/** One that stands for a whole value, and so needs quotes. */
const BARE_PLACEHOLDER = /(= *(?:\[ *)?)_(_{2,})_(?=[ \t]*(?:[\r\n#,\]}]|$))/g;

function stepsOf(key: string): string[] {
  return Array.from(key.matchAll(new RegExp(KEY_STEP, "g")), ([step]) => step.replace(/^["']|["']$/g, ""));
}

/** The parser keeps no positions, so this finds the first header or key that shares the most of the path. */
function offsetIn(text: string, path: Path): number {
  let table: string[] = [];
  let best = { shared: 0, offset: 0 };
  for (const { 1: indent = "", 2: header, 3: key, index } of text.matchAll(STATEMENT)) {
    if (header) table = stepsOf(header);
    const steps = key ? [...table, ...stepsOf(key)] : table;
    const differing = steps.findIndex((step, depth) => step !== path[depth]);
    const shared = differing < 0 ? steps.length : differing;
    if (shared > best.shared) best = { shared, offset: index + indent.length };
  }
  return best.offset;
}

/** Placeholders must be masked already. */
export function parseToml(source: Traced, { hasPlaceholders = true } = {}): Parsed {
  if (hasPlaceholders && hasMaskedLine(source.text)) return {};
  const text = hasPlaceholders ? source.text.replace(BARE_PLACEHOLDER, "$1'$2'") : source.text;
  try {
    const value = parse(text, { integersAsBigInt: true });
    const textAt = (path: Path): Traced | undefined => {
      const found = valueAt(value, path);
      if (typeof found !== "string") return undefined;
      const key = offsetIn(text, path);
      return source.slice(Math.max(key, text.indexOf(found, key))).unquotedTo(found);
    };
    return { value, offsetOf: (path) => source.originOf(offsetIn(text, path)), textAt };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const linesBefore = text.split("\n").slice(0, error.line - 1);
    const index = linesBefore.reduce((sum, line) => sum + line.length + 1, error.column - 1);
    const [message = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    return hasPlaceholders && isOnMaskedLine(text, index) ? {} : { error: { message, offset: source.originOf(index) } };
  }
}

/** The syntax error, or else each value of the wrong type. */
export function tomlFaults(parsed: Parsed, shape: Shape, outcome: string): Problem[] {
  const { error } = parsed;
  if (error) return [{ ...error, message: `This is not valid TOML: ${error.message}. ${outcome}.` }];
  return wrongTypes(parsed, shape, outcome);
}
