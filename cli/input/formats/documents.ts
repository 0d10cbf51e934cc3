import type { Data } from "../../../codegen/ir/data.ts";
import type { Collector } from "../collector.ts";
import type { Excerpt, Range } from "../excerpt.ts";
import type { TextOptions } from "../source.ts";
import { controlBlocks, mayHoldDirectives } from "../templates/directives.ts";
import { parseWithHoles } from "../templates/holes.ts";
import { maskTemplate } from "../templates/mask.ts";
import { splitDocuments } from "../yaml/documents.ts";
import { YamlError } from "../yaml/error.ts";
import { parse } from "../yaml/parse.ts";

export interface Document {
  readonly value: Data;
  /** The text that gave the value. */
  readonly source: Excerpt;
}

/** Syntax that only a template engine has; `${NAME}` and our own neutral tokens are not enough. */
const templateSyntax = /\{\{(?![\w.]+\}\})|\{\{\.|\{%|%\{|<%/;

function attempt(source: Excerpt, read: () => Data): Document | YamlError {
  try {
    return { value: read(), source };
  } catch (error) {
    if (error instanceof YamlError) return error;
    throw error;
  }
}

/** Reads a document that is not YAML as it stands. Undefined if it takes the template's engine. */
function readTemplate(source: Excerpt, into: Collector, options: TextOptions): Document | YamlError | undefined {
  const masked = maskTemplate(source);
  if (!masked) return undefined;
  const { document, holes } = masked;
  const result = attempt(document, () => parseWithHoles(document, holes));
  if (result instanceof YamlError) {
    const excused = holes.length > 0 || options.chart !== undefined || templateSyntax.test(source.text);
    return excused && result.refusedBy !== "limit" ? undefined : result;
  }
  const [first] = holes;
  // A lone word is no template, but a lone directive is.
  if (first && (result.value !== null || mayHoldDirectives(source.text))) into.templated.push(first.origin);
  return result;
}

/** The conditionals and loops that hold a separator, so that the documents in them may not exist. */
function blocksAcrossDocuments({ text }: Excerpt): Range[] {
  return controlBlocks(text).filter(({ start, end }) => {
    const body = text.slice(start, end);
    // An unclosed one is more likely text, such as an alert's template.
    return body.includes("\n---") && end < text.length + (/\}$/.test(body) ? 1 : 0);
  });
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
    let result: Document | YamlError | undefined = error ?? attempt(document, () => parse(document).value);
    if (result instanceof YamlError && !error && result.refusedBy !== "limit" && !options.rendered) {
      result = readTemplate(document, into, options);
    }
    if (result === undefined) into.templated.push(document.origin(0));
    else if (!(result instanceof YamlError)) yield result;
    else if (result.refusedBy !== "kubectl" || (isManifest ??= stream.text.includes("apiVersion"))) {
      into.skip(result.message, { failed: true, origin: result.origin });
    }
  }
}
