import type { Data } from "../../../codegen/ir/data.ts";
import type { Collector } from "../collector.ts";
import type { Excerpt, Range } from "../excerpt.ts";
import type { TextOptions } from "../source.ts";
import { controlBlocks, mayHoldDirectives } from "../templates/directives.ts";
import { parseWithHoles } from "../templates/holes.ts";
import { lineAt } from "../lines.ts";
import { type Hole, maskTemplate } from "../templates/mask.ts";
import { splitDocuments } from "../yaml/documents.ts";
import { YamlError } from "../yaml/error.ts";
import { parse } from "../yaml/parse.ts";

export interface Document {
  readonly value: Data;
  /** The text that gave the value. */
  readonly source: Excerpt;
  /** Template syntax in it is masked. */
  readonly masked: boolean;
}

/** Syntax that only a template engine has; `${NAME}` and our own neutral tokens are not enough. */
const templateSyntax = /\{\{(?!\w[\w.]*\}\})|\{%|%\{|<%/;

/** With holes, the source is a masked template. */
function attempt(source: Excerpt, holes?: readonly Hole[]): Document | YamlError {
  try {
    return { value: holes ? parseWithHoles(source, holes) : parse(source).value, source, masked: holes !== undefined };
  } catch (error) {
    if (error instanceof YamlError) return error;
    throw error;
  }
}

/** Whether the error is on a line with a directive, or on the one after it. */
function isBesideDirective(text: string, { origin }: YamlError): boolean {
  const line = lineAt(text, origin);
  return templateSyntax.test(text.slice(lineAt(text, Math.max(0, line.start - 1)).start, line.end));
}

/** Reads a document that is not YAML as it stands. Undefined if it takes the template's engine. */
function readTemplate(source: Excerpt, into: Collector, options: TextOptions): Document | YamlError | undefined {
  const masked = maskTemplate(source);
  if (!masked) return undefined;
  const { document, holes } = masked;
  const result = attempt(document, holes);
  const [first] = holes;
  if (result instanceof YamlError) {
    const excused = first !== undefined || options.chart !== undefined || isBesideDirective(into.file.text, result);
    return excused && result.refusedBy !== "limit" ? undefined : result;
  }
  if (first) into.templated.push(first.origin);
  return result;
}

function readDocument(source: Excerpt, into: Collector, options: TextOptions): Document | YamlError | undefined {
  if (options.rendered) return attempt(source);
  // In a chart, every directive is Helm's, also where YAML would take it for text.
  if (options.chart !== undefined && mayHoldDirectives(source.text)) return readTemplate(source, into, options);
  const result = attempt(source);
  return result instanceof YamlError && result.refusedBy !== "limit" ? readTemplate(source, into, options) : result;
}

/** The conditionals and loops that hold a separator, so that the documents in them may not exist. */
function blocksAcrossDocuments({ text }: Excerpt): Range[] {
  // An unclosed one is more likely text, such as half of an alert's template.
  return controlBlocks(text).filter(({ start, end, closed }) => closed && text.slice(start, end).includes("\n---"));
}

/** The documents that can be read. The others are reported, and hide none of these. */
export function* documentsOf(stream: Excerpt, into: Collector, options: TextOptions): Generator<Document> {
  const blocks = options.rendered ? [] : blocksAcrossDocuments(stream).reverse();
  let isManifest: boolean | undefined;
  for (const { document, start, error } of splitDocuments(stream)) {
    while ((blocks.at(-1)?.end ?? Infinity) <= start) blocks.pop();
    const block = blocks.at(-1);
    if (block && block.start < start + document.text.length) {
      into.templated.push(stream.origin(block.start));
      continue;
    }
    const result = error ?? readDocument(document, into, options);
    if (result === undefined) into.templated.push(document.origin(0));
    else if (!(result instanceof YamlError)) yield result;
    else if (result.refusedBy !== "kubectl" || (isManifest ??= stream.text.includes("apiVersion"))) {
      into.skip(result.message, { failed: !options.embedded, origin: result.origin });
    }
  }
}
