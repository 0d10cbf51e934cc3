// Stray fields, as far as a schema can tell them apart: it knows slips of case and number, but cannot weigh others.
import type { Path } from "../../ir/data.ts";
import type { ObjectModel } from "../../ir/model.ts";
import { exactly, failure, type Schema } from "../../languages/json-schema/schema.ts";
import { homesByName, homesNear } from "../homes.ts";
import { allFieldsOf, fieldsIn } from "../release.ts";
import { pathText } from "../wording.ts";
import type { Check, CheckContext } from "./context.ts";
import { PLACEHOLDER } from "./placeholders.ts";

/** A field is seldom written further than this from its home, and each home makes the schema larger. */
const FARTHEST_SLIP = 4;
const MERGE_KEY = "<<";

/** The keys that match the pattern get the message. */
interface Claim {
  readonly pattern: string;
  readonly text: string;
}

type Claims = (model: ObjectModel, path: Path, context: CheckContext) => Claim[];

function ownNames({ fields, retired }: ObjectModel): string[] {
  return [...Object.keys(fields), ...Object.keys(retired ?? {}), MERGE_KEY];
}

const misspelt: Claims = (model, _path, { release }) =>
  fieldsIn(release, model.fields).map(([name]) => {
    const stem = name.replace(/s$/, "").replace(/[a-z]/gi, (letter) => {
      const eitherCase = `[${letter.toLowerCase()}${letter.toUpperCase()}]`;
      return letter === letter.toUpperCase() ? `[-_]?${eitherCase}` : eitherCase;
    });
    return { pattern: `^${stem}s?$`, text: `There is no such field. Did you mean ${name}?` };
  });

const misplaced: Claims = (model, path, context) => {
  const { root, release } = context;
  const taken = [...misspelt(model, path, context).map(({ pattern }) => pattern), exactly(ownNames(model))];
  const isTaken = new RegExp(taken.join("|"), "u");
  const namesByParent = new Map<string, string[]>();
  for (const [name, homes] of homesByName(root)) {
    const [home] = homesNear(root, path, name);
    // A short name with several homes, such as `name`, says too little about where it came from.
    const isTelling = homes.length === 1 || name.length > 5;
    if (!home || !isTelling || home.steps > FARTHEST_SLIP || release.lacks(home.model) || isTaken.test(name)) continue;
    const parent = home.path.length > 1 ? `under ${pathText(home.path.slice(0, -1))}` : "at the top level";
    namesByParent.set(parent, [...(namesByParent.get(parent) ?? []), name]);
  }
  return [...namesByParent].map(([parent, names]) => ({
    pattern: exactly(names),
    text: `This field belongs ${parent}.`,
  }));
};

const tooNew: Claims = (model, _path, { release }) => {
  const namesByText = new Map<string, string[]>();
  for (const [name, field] of Object.entries(allFieldsOf(model))) {
    const text = `This field needs ${field.since?.product} ${field.since?.version} or later.`;
    if (release.lacks(field)) namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => ({ pattern: exactly(names), text }));
};

function ofKeys(keys: (model: ObjectModel, path: Path, context: CheckContext) => Schema | undefined): Check {
  return (model, path, context) => {
    const propertyNames = model.type === "object" && !model.open && keys(model, path, context);
    return propertyNames ? [{ propertyNames }] : [];
  };
}

function claimed(claims: readonly Claim[], context: CheckContext): Schema | undefined {
  // Many objects make the same claim, which is then written once.
  const allOf = claims.map(({ pattern, text }) =>
    context.printer.define("stray_field", { if: { pattern }, then: failure(context.message(text)) }),
  );
  return allOf.length > 0 ? { allOf } : undefined;
}

export const misplacedFields = ofKeys((model, path, context) => claimed(misplaced(model, path, context), context));
export const tooNewFields = ofKeys((model, path, context) => claimed(tooNew(model, path, context), context));

export const misspeltFields = ofKeys((model, path, context) => {
  const slips = claimed(misspelt(model, path, context), context);
  return slips && context.printer.define("misspelt_field", { if: { pattern: exactly(ownNames(model)) }, else: slips });
});

export const unknownFields = ofKeys((model, path, context) => {
  const explained = [misspelt, misplaced].flatMap((claims) => claims(model, path, context));
  const known = [...ownNames(model), ...Object.keys(model.further ?? {})];
  const patterns = [exactly(known), ...explained.map(({ pattern }) => pattern), PLACEHOLDER.source];
  const names = fieldsIn(context.release, model.fields).map(([name]) => name);
  return context.printer.define("unknown_field", {
    pattern: patterns.join("|"),
    errorMessage: context.message(
      `There is no such field. The ${model.further ? "main " : ""}fields here are ${names.join(", ")}.`,
    ),
  });
});
