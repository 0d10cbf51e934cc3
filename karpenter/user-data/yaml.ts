import * as yaml from "yaml";
import type { Path } from "../problem.ts";
import { hasMaskedLine, isOnMaskedLine } from "./masked.ts";
import type { Parsed } from "./shapes.ts";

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

/** Reads the first document as Kubernetes does: YAML 1.1, in which the last of two equal keys wins. */
function readFirstDocument(text: string, start: number): ParsedYaml {
  if (hasMaskedLine(text)) return {};
  const [first, ...others] = yaml.parseAllDocuments(text, {
    version: "1.1",
    // Go leaves these as text.
    customTags: (tags) =>
      tags.filter(
        (tag) =>
          typeof tag === "string" || !(tag.tag.endsWith("timestamp") || ("format" in tag && tag.format === "TIME")),
      ),
    uniqueKeys: false,
    intAsBigInt: true,
    prettyErrors: false,
    logLevel: "silent",
  });
  if (!first) return { value: null };
  const [error] = first.errors;
  if (error) {
    const isDoubtful = isOnMaskedLine(text, error.pos[0]) || (TOLERATED.test(error.message) && isBalanced(text));
    return isDoubtful
      ? {}
      : { error: { message: error.message, offset: start + Math.min(error.pos[0], text.trimEnd().length) } };
  }
  const second = others.find(({ contents }) => yaml.isMap(contents))?.contents?.range[0];
  return {
    value: first.toJS(),
    offsetOf: (path) => start + (offsetIn(first.contents, path) ?? 0),
    secondDocument: second === undefined ? undefined : start + second,
  };
}

export function parseYaml(masked: string, start = 0): ParsedYaml {
  try {
    return readFirstDocument(masked, start);
  } catch (error) {
    // An alias without an anchor, or more nesting than the stack holds.
    if (!(error instanceof ReferenceError || error instanceof RangeError)) throw error;
    return { error: { message: error.message, offset: start } };
  }
}
