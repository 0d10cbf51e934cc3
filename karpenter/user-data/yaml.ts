import * as yaml from "yaml";
import type { Path } from "../problem.ts";
import { LEADING_COMMENTS } from "./formats.ts";
import { hasMaskedLine, isOnMaskedLine } from "./masked.ts";
import { isRecord, type Parsed } from "./shapes.ts";
import { Traced } from "./traced.ts";

export interface ParsedYaml extends Parsed {
  /** Where a second document starts, if one has content. */
  readonly secondDocument?: number;
}

/** Go's parser asks less of the indentation inside brackets and quotes, and of the blank before a comment. */
const TOLERATED = /sufficiently indented|Comments must be separated|Missing closing ["']quote/;

function offsetIn(node: unknown, [step, ...rest]: Path): number | undefined {
  if (yaml.isSeq(node) && typeof step === "number") {
    const item = node.items[step] as yaml.Node | undefined;
    return offsetIn(item, rest) ?? item?.range?.[0];
  }
  if (!yaml.isMap(node)) return undefined;
  const pair = node.items.findLast(({ key }) => yaml.isScalar(key) && String(key.value) === step);
  return pair && (offsetIn(pair.value, rest) ?? (pair.key as yaml.Node).range?.[0]);
}

/** Whether every bracket and quote could be closed, as it is when only the indentation is at fault. */
function isBalanced(text: string): boolean {
  const count = (character: string): number => text.split(character).length - 1;
  return count("[") === count("]") && count("{") === count("}") && count('"') % 2 === 0;
}

/** YAML 1.1, as Kubernetes and cloud-init read it: the last of two equal keys wins, and a time is text. */
const OPTIONS: yaml.ParseOptions & yaml.DocumentOptions & yaml.SchemaOptions = {
  version: "1.1",
  customTags: (tags) =>
    tags.filter(
      (tag) =>
        typeof tag === "string" || !(tag.tag.endsWith("timestamp") || ("format" in tag && tag.format === "TIME")),
    ),
  uniqueKeys: false,
  intAsBigInt: true,
  prettyErrors: false,
  logLevel: "silent",
};

function readFirstDocument(source: Traced): ParsedYaml {
  const { text } = source;
  const [first, ...others] = yaml.parseAllDocuments(text, OPTIONS);
  if (!first) return { value: null };
  const [error] = first.errors;
  if (error) {
    const isDoubtful = isOnMaskedLine(text, error.pos[0]) || (TOLERATED.test(error.message) && isBalanced(text));
    const offset = source.originOf(Math.min(error.pos[0], text.trimEnd().length));
    return isDoubtful ? {} : { error: { message: error.message, offset } };
  }
  const second = others.find(({ contents }) => yaml.isMap(contents))?.contents?.range[0];
  return {
    value: first.toJS(),
    offsetOf: (path) => source.originOf(offsetIn(first.contents, path) ?? 0),
    textAt(path) {
      const node = first.getIn(path, true);
      if (!yaml.isScalar(node) || node.value === null || !node.range) return undefined;
      const start = node.type?.startsWith("BLOCK") ? text.indexOf("\n", node.range[0]) + 1 : node.range[0];
      return source.slice(start, node.range[1]).unquotedTo(String(node.source ?? node.value));
    },
    secondDocument: second === undefined ? undefined : source.originOf(second),
  };
}

/** Placeholders must be masked already. */
export function parseYaml(source: Traced): ParsedYaml {
  try {
    return hasMaskedLine(source.text) ? {} : readFirstDocument(source);
  } catch (error) {
    // An alias without an anchor, or more nesting than the stack holds.
    if (!(error instanceof ReferenceError || error instanceof RangeError)) throw error;
    return { error: { message: error.message, offset: source.offset } };
  }
}

/** It starts as a command that no colon makes a key, which spares most scripts the parser. */
const PLAIN_TEXT = new RegExp(String.raw`${LEADING_COMMENTS.source}(?!null\b)[a-z/][^\n:]*(\n|$)`);

/** Whether Go would decode the text into a map. */
export function isMapOrNothing(text: string): boolean {
  if (PLAIN_TEXT.test(text)) return false;
  const { value } = parseYaml(new Traced(text));
  return value === null || isRecord(value);
}
