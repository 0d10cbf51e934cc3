import type { Violation } from "../../codegen/compile/judge.ts";
import { entryOf, Unknown, type DataMap, type Path } from "../../codegen/ir/data.ts";
import type { SourceResource } from "../input/source.ts";
import { printable } from "../terminal.ts";
import type { Finding, ResourceName } from "./report.ts";
import { snippetAt } from "./snippet.ts";

function textAt(map: unknown, key: string): string {
  const value = entryOf(map, key) ?? "";
  if (value instanceof Unknown) return value.text;
  return typeof value === "object" ? "" : String(value);
}

export function nameOf(object: DataMap): ResourceName {
  return {
    apiVersion: textAt(object, "apiVersion"),
    kind: textAt(object, "kind"),
    name: textAt(object.metadata, "name"),
    namespace: textAt(object.metadata, "namespace"),
  };
}

function pathLabel(path: Path): string {
  return path
    .map((step) => (typeof step === "string" && /^[\w-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`))
    .join("")
    .replace(/^\./, "");
}

export function findingOf(
  resource: SourceResource,
  { rule, path, offset, message }: Violation,
  fixable = false,
): Finding {
  const position = resource.locate(path, offset);
  const file = position.file ?? resource.file;
  // The copy holds no slice of the file's text, each of which would keep all of that text in memory.
  return structuredClone({
    rule: rule.id,
    fault: rule.fault,
    severity: rule.severity,
    message: `[${rule.id}] ${printable((message ?? rule.message).replace(/[\r\n]+/g, " "))}`,
    remedy: rule.remedy,
    file: file.path,
    line: position.line,
    column: position.column,
    path: pathLabel(resource.standsFor?.pathIn(path) ?? path),
    resource: nameOf(resource.standsFor?.object ?? resource.object),
    renderedFrom: resource.renderedFrom,
    fixable,
    snippet: snippetAt(file, position),
  });
}
