import * as yaml from "yaml";
import type { Path } from "../problem.ts";
import { LEADING_COMMENTS } from "./formats.ts";
import { hasMaskedLine, isOnMaskedLine } from "./masked.ts";
import type { Parsed } from "./shapes.ts";
import { Traced } from "./traced.ts";

export interface ParsedYaml extends Parsed {
  /** Where a second document starts, if one has content. */
  readonly secondDocument?: number;
  /** Where each key stands whose value a later one replaces. */
  readonly repeatedKeys?: readonly (number | undefined)[];
}

/** The entry at the path, or the nearest above it. Of two equal keys the last counts. */
function entryAt(node: unknown, [step, ...rest]: Path): { start?: number; value?: unknown } | undefined {
  const pair = yaml.isMap(node)
    ? node.items.findLast(({ key }) => yaml.isScalar(key) && String(key.value) === step)
    : undefined;
  const item = yaml.isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
  const [head, value] = pair ? [pair.key, pair.value] : [item, item];
  if (!yaml.isNode(head)) return undefined;
  return rest.length === 0 ? { start: head.range?.[0], value } : (entryAt(value, rest) ?? { start: head.range?.[0] });
}

/** The keys with a value that a later, equal key replaces. */
function repeatedKeys(document: yaml.Document): number[] {
  const starts: number[] = [];
  yaml.visit(document, {
    Map(_, { items }) {
      const last = new Map(items.map((pair) => [String(pair.key), pair]));
      const lost = items.filter((pair) => {
        const winner = last.get(String(pair.key));
        return winner !== pair && String(pair.value) !== "null" && String(winner?.value) !== String(pair.value);
      });
      starts.push(...lost.flatMap(({ key }) => (yaml.isNode(key) && key.range ? key.range[0] : [])));
    },
  });
  return starts;
}

/**
 * Go's parser asks less of the indentation inside brackets and quotes, and of the blank before a comment. In brackets it
 * takes a dash with no blank after it for text, as in `[bash, -]`.
 */
function mayBeTolerated({ message, pos }: yaml.YAMLError, text: string): boolean {
  const isAtLoneDash = [pos[0], pos[0] - 1].some((at) => /^-[,\]}]/.test(text.slice(at, at + 2)));
  if (isAtLoneDash && /\bflow\b/.test(message)) return true;
  const code = text.replace(/(?<!\S)#.*/g, "");
  const count = (character: string): number => code.split(character).length - 1;
  const [, quote] = /Missing closing (["'])quote/.exec(message) ?? [];
  if (quote) return text.includes(quote, pos[0]) && count(quote) % 2 === 0;
  const isBalanced = count("[") === count("]") && count("{") === count("}");
  return message.includes("Comments must be separated") || (message.includes("sufficiently indented") && isBalanced);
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

/** A carriage return alone ends a line too. */
const withGoLineEnds = (text: string): string => text.replace(/\r(?!\n)/g, "\n");

function readFirstDocument(source: Traced): ParsedYaml {
  const text = withGoLineEnds(source.text);
  const [first, ...others] = yaml.parseAllDocuments(text, OPTIONS);
  if (!first) return { value: null };
  const [error] = first.errors;
  if (error) {
    const isDoubtful = isOnMaskedLine(text, error.pos[0]) || mayBeTolerated(error, text);
    const offset = source.originOf(Math.min(error.pos[0], text.trimEnd().length));
    return isDoubtful ? {} : { error: { message: error.message, offset } };
  }
  const second = others.find(({ contents }) => yaml.isMap(contents))?.contents?.range[0];
  return {
    value: first.toJS(),
    offsetOf: (path) => source.originOf(entryAt(first.contents, path)?.start ?? 0),
    textAt(path) {
      const node = entryAt(first.contents, path)?.value;
      if (!yaml.isScalar(node) || node.value === null || !node.range) return undefined;
      const start = node.type?.startsWith("BLOCK") ? text.indexOf("\n", node.range[0]) + 1 : node.range[0];
      return source.slice(start, node.range[1]).unquotedTo(String(node.source ?? node.value));
    },
    repeatedKeys: repeatedKeys(first).map((start) => source.originOf(start)),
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

/** In block style, Go stops reading where a line is indented less than the first. */
function upToDedent(text: string): string {
  const [before = "", indent = ""] = /^(?:[ \t]*(?:#.*|--- *)?\r?\n)*( *)/.exec(text) ?? [];
  const dedent =
    indent === "" ? -1 : text.slice(before.length).search(new RegExp(`\n {0,${indent.length - 1}}[^\\s#]`));
  return dedent < 0 || text[before.length] === "{" ? text : text.slice(0, before.length + dedent);
}

/** Whether Go would decode the text into a map. It refuses a key that JSON cannot hold. */
export function isMapOrNothing(written: string): boolean {
  // Go takes such a dash for text, and the parser here for a list that is a key.
  const text = withGoLineEnds(written).replace(/-(?=[,\]}])/g, "_");
  if (PLAIN_TEXT.test(text)) return false;
  const document = yaml.parseDocument(upToDedent(text), OPTIONS);
  const { contents } = document;
  // It also stops at the bracket that closes the whole map.
  const end =
    yaml.isMap(contents) && contents.flow && document.errors.every(({ message }) => !message.includes("end with a }"))
      ? contents.range[1]
      : Infinity;
  let isSound = document.errors.every(
    (error) => error.code === "MULTIPLE_DOCS" || error.pos[0] >= end || mayBeTolerated(error, text),
  );
  yaml.visit(document, {
    Pair(_, { key }) {
      isSound &&= yaml.isScalar(key) && key.value !== null;
    },
    Alias(_, alias) {
      isSound &&= alias.resolve(document) !== undefined;
    },
  });
  return isSound && (contents === null || yaml.isMap(contents) || (yaml.isScalar(contents) && contents.value === null));
}
