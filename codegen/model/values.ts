// What is wrong with one value, leaving its members aside. Each answer completes a sentence that names the value.
import { isList, isMap, Unknown, type Data } from "../ir/data.ts";
import type { ListKeywords, Model, NumberKeywords, TextKeywords } from "../ir/model.ts";
import { BARE_PLACEHOLDER } from "../ir/placeholders.ts";
import { ownEntry } from "./release.ts";
import { didYouMean } from "./spelling.ts";
import { boundsText, choicesText, dataText, quote, sentences, typeOf, typeText } from "./wording.ts";

const isInteger = (data: unknown): boolean => Number.isInteger(data) && Math.abs(data as number) <= 2 ** 63;

const TYPE_TESTS: Readonly<Record<Model["type"], (data: unknown) => boolean>> = {
  string: (data) => typeof data === "string",
  integer: isInteger,
  number: Number.isFinite,
  boolean: (data) => typeof data === "boolean",
  intOrString: (data) => typeof data === "string" || isInteger(data),
  list: isList,
  map: isMap,
  object: isMap,
};

export function hasTypeOf(model: Model, data: Data): boolean {
  return TYPE_TESTS[typeOf(model)](data);
}

function typeHint(model: Model, data: Data): string | false {
  const isPlain = typeof data === "number" || typeof data === "boolean";
  switch (model.type) {
    case "string":
    case "intOrString":
      if (!isPlain) return false;
      // Quotes are no cure if the text would be refused too.
      return textFault(model, String(data))
        ? `It must be ${model.enum ? choicesText(model.enum) : model.format?.expected}.`
        : "Put it in quotes.";
    case "integer":
    case "number":
    case "boolean":
      return typeof data === "string" && /^(?:-?[0-9]+|true|false)$/.test(data) && "Remove the quotes.";
    case "list":
      return "Start each item with a dash.";
    default:
      return isList(data) && data.length > 0 && "Write its entries without dashes.";
  }
}

export function typeFault(model: Model, data: Data): string {
  return sentences(`must be ${typeText(model)}, but is ${dataText(data)}.`, typeHint(model, data));
}

/** `newest` is the same model in the newest release. */
export function textFault(keywords: TextKeywords, text: string, newest = keywords): string | undefined {
  const { enum: choices, format, maxLength = Infinity } = keywords;
  const refusal = (expected: string, hint?: string): string =>
    sentences(`is ${quote(text)}, but must be ${expected}.`, ownEntry(keywords.advice, text) ?? hint);
  if (choices && !choices.includes(text)) {
    const hint = newest.enum?.includes(text) ? "That value needs a newer release." : didYouMean(text, choices);
    return refusal(choicesText(choices), hint);
  }
  if (text.length > maxLength && [...text].length > maxLength) return refusal(`at most ${maxLength} characters long`);
  return !format || format.pattern.test(text) || BARE_PLACEHOLDER.test(text) ? undefined : refusal(format.expected);
}

function numberFault(bounds: NumberKeywords, number: number): string | undefined {
  const { minimum = -Infinity, maximum = Infinity } = bounds;
  return number < minimum || number > maximum ? `is ${number}, but must be ${boundsText(bounds)}.` : undefined;
}

function sizeFault({ nonEmpty, maxSize = Infinity }: ListKeywords, members: readonly unknown[]): string | undefined {
  if (nonEmpty && members.length === 0) return "must not be empty.";
  // A placeholder may stand for nothing at all.
  const size = members.filter((member) => member !== null && !(member instanceof Unknown)).length;
  return size > maxSize ? `has ${size} entries, but may have at most ${maxSize}.` : undefined;
}

function repetitionFault(items: readonly Data[]): string | undefined {
  const repeated = items.find((item, index) => typeof item === "string" && items.indexOf(item) < index);
  return typeof repeated === "string" ? `lists ${quote(repeated)} twice.` : undefined;
}

/** For data of the right type. */
export function valueFault(model: Model, data: Data, newest: Model): string | undefined {
  switch (model.type) {
    case "string":
    case "intOrString":
      return typeof data === "string" ? textFault(model, data, newest as TextKeywords) : undefined;
    case "integer":
    case "number":
      return typeof data === "number" ? numberFault(model, data) : undefined;
    case "list":
      return sizeFault(model, data as Data[]) ?? (model.unique ? repetitionFault(data as Data[]) : undefined);
    case "map":
      return sizeFault(model, Object.values(data as object));
    default:
      return undefined;
  }
}
