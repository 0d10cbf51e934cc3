// The phrases that the checker and the editor schema share.
import { isList, isMap, type Data, type Path } from "../ir/data.ts";
import type { Model, NumberKeywords, RetiredField } from "../ir/model.ts";

/** In a path through a model: any item of the list. */
export const EACH = -1;

const LONGEST_QUOTE = 80;

/** On one line, however the user wrote it. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

export function pathText(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return step === EACH ? "[]" : `[${step}]`;
    return /^[\w-]{1,80}$/.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join("").replace(/^\./, "") || "the top level";
}

export function dataText(data: Data | undefined): string {
  if (isList(data)) return "a list";
  if (isMap(data)) return "a map";
  if (typeof data === "string") return `the string ${quote(data)}`;
  return data === null || data === undefined ? "empty" : `the ${typeof data} ${String(data)}`;
}

const TYPE_TEXTS: Readonly<Record<Model["type"], string>> = {
  string: "a string",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  intOrString: "a whole number or a string",
  list: "a list",
  map: "a map",
  object: "a map",
};

export function typeOf(model: Model): Model["type"] {
  if (model.type === "integer" && model.orText) return "intOrString";
  return model.type === "intOrString" && model.textOnly ? "string" : model.type;
}

export function typeText(model: Model): string {
  return TYPE_TEXTS[typeOf(model)];
}

export function choicesText(values: readonly string[]): string {
  return values.length === 1 ? `${values[0]}` : `one of ${values.join(", ")}`;
}

export function boundsText({ minimum, maximum }: NumberKeywords): string {
  if (maximum === undefined) return `at least ${minimum}`;
  return minimum === undefined ? `at most ${maximum}` : `from ${minimum} to ${maximum}`;
}

export function retirementText({ successor, advice }: RetiredField): string {
  return advice ?? `It has moved to ${successor}.`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
