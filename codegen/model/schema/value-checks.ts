import type { Keywords, Model, TextKeywords } from "../../ir/model.ts";
import { RESOURCE } from "../../ir/nodes.ts";
import { BARE_PLACEHOLDER } from "../../ir/placeholders.ts";
import { Inexpressible } from "../../languages/inexpressible.ts";
import { PRESENT } from "../../languages/json-schema/printer.ts";
import { report } from "../../languages/json-schema/report.ts";
import { below, exactly, failure, type Schema } from "../../languages/json-schema/schema.ts";
import { simplify } from "../../simplify/simplify.ts";
import { boundsText, choicesText, sentences, typeOf, typeText } from "../wording.ts";
import type { Check, CheckContext } from "./context.ts";
import { despitePlaceholders, PLACEHOLDER } from "./placeholders.ts";

const SCHEMA_TYPES: Readonly<Record<Model["type"], readonly string[]>> = {
  string: ["string"],
  integer: ["integer"],
  number: ["number"],
  boolean: ["boolean"],
  intOrString: ["integer", "string"],
  list: ["array"],
  map: ["object"],
  object: ["object"],
};

/** Editors ignore errorMessage on most keywords, so the test is a condition and the failure is apart from it. */
function must(test: Schema, text: string, { message }: CheckContext): Schema {
  return { if: test, else: failure(message(text)) };
}

function unlessPlaceholder(check: Schema, { printer }: CheckContext): Schema {
  return { if: printer.define("placeholder", { type: "string", pattern: PLACEHOLDER.source }), else: check };
}

export const wrongTypes: Check = (model, path, context) => {
  const type = typeOf(model);
  // The API server drops a field that is null, but not an item of a list.
  const types = [...SCHEMA_TYPES[type], ...(typeof path.at(-1) === "number" ? [] : ["null"])];
  const text = sentences(
    `This must be ${typeText(model)}.`,
    type === "string" && "Put a number or a boolean in quotes.",
  );
  return [context.printer.define(`must_be_${type}`, unlessPlaceholder(must({ type: types }, text, context), context))];
};

export const missingFields: Check = (model, _path, context) =>
  (model.type === "object" ? (model.required ?? []) : []).map((name) => {
    const errorMessage = context.message(`The field ${name} is required.`);
    return { required: [name], errorMessage, ...below([name], { if: PRESENT, else: failure(errorMessage) }) };
  });

function textChecks(keywords: TextKeywords, subject: string, context: CheckContext): Schema[] {
  const { enum: choices, format, maxLength, advice = {} } = keywords;
  const expect = (test: Schema, expected: string): Schema => {
    const demand = `${subject} must be ${expected}.`;
    const otherwise = Object.entries(advice).reduce<Schema>(
      (general, [value, sentence]) => ({
        if: { const: value },
        then: failure(context.message(sentences(demand, sentence))),
        else: general,
      }),
      failure(context.message(demand)),
    );
    return unlessPlaceholder({ if: test, else: otherwise }, context);
  };
  return [
    ...(choices ? [expect({ pattern: exactly(choices) }, choicesText(choices))] : []),
    ...(format ? [expect({ pattern: `${format.pattern.source}|${BARE_PLACEHOLDER.source}` }, format.expected)] : []),
    ...(maxLength === undefined ? [] : [expect({ maxLength }, `at most ${maxLength} characters long`)]),
  ];
}

export const invalidValues: Check = (model, _path, context) => {
  const { minimum, maximum, nonEmpty, maxSize = Infinity, unique, keys, ...text } = model as Keywords;
  const checks = textChecks(text, "This", context);
  if (minimum !== undefined || maximum !== undefined) {
    const bounds = { ...(minimum !== undefined && { minimum }), ...(maximum !== undefined && { maximum }) };
    checks.push(must(bounds, `This must be ${boundsText(bounds)}.`, context));
  }
  if (nonEmpty) checks.push(must({ minItems: 1, minProperties: 1 }, "This must not be empty.", context));
  if (maxSize < Infinity) {
    checks.push(
      must({ maxItems: maxSize, maxProperties: maxSize }, `This may have at most ${maxSize} entries.`, context),
    );
  }
  if (unique) checks.push(must({ uniqueItems: true }, "No value may be listed twice.", context));
  const ofKeys = keys ? textChecks(keys, "This key", context) : [];
  if (ofKeys.length > 0) checks.push({ propertyNames: { if: { const: "<<" }, else: { allOf: ofKeys } } });
  return checks.map((check) => context.printer.define("valid_value", check));
};

/** A constraint that counts, or that compares two values, is left to the checker. */
export const brokenConstraints: Check = (model, _path, context) => {
  const { release, printer, message } = context;
  const checks = release.constraintsOf(model).flatMap((constraint) => {
    try {
      const condition = simplify(despitePlaceholders(simplify(constraint.condition)));
      return [report(condition, { printer, subject: RESOURCE.name, failure: failure(message(constraint.message)) })];
    } catch (error) {
      if (error instanceof Inexpressible) return [];
      throw error;
    }
  });
  if (checks.length === 0) return [];
  const typed = { if: { type: SCHEMA_TYPES[typeOf(model)] }, then: { allOf: checks } };
  return [printer.define("constraints", unlessPlaceholder(typed, context))];
};
