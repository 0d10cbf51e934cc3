// The part of the editor schema that gives completion and hover text. It accepts everything.
import type { Keywords, Model, ObjectModel } from "../../ir/model.ts";
import { ANYTHING, exactly, type Schema } from "../../languages/json-schema/schema.ts";
import { fieldsIn, type Release } from "../release.ts";
import { retirementText } from "../wording.ts";

function hoverText(model: Model): string | undefined {
  const filled = model.default ?? model.serverDefault;
  const isEmpty = JSON.stringify(filled) === "{}";
  const notes = [model.description, filled !== undefined && !isEmpty && `Default: \`${JSON.stringify(filled)}\`.`];
  return notes.filter(Boolean).join("\n\n") || undefined;
}

/** Editors offer the values of every alternative, and the last one lets any other value through. */
function offering(values: Schema): Schema {
  return { anyOf: [values, ANYTHING] };
}

function fieldsOf(model: ObjectModel, release: Release): Schema {
  const fields = fieldsIn(release, model.fields).map(([name, field]) => [name, describe(field, release)]);
  const further = fieldsIn(release, model.further).map(([name]) => [name, ANYTHING]);
  // Under patternProperties a field has hover text but is not offered.
  const retired = Object.entries(model.retired ?? {}).map(([name, field]) => [
    exactly([name]),
    { description: `Not a field in this API version. ${retirementText(field)}` },
  ]);
  return {
    properties: Object.fromEntries([...fields, ...further]),
    ...(retired.length > 0 && { patternProperties: Object.fromEntries(retired) }),
  };
}

function membersOf(model: Model, release: Release): Schema {
  switch (model.type) {
    case "object":
      return fieldsOf(model, release);
    case "list":
      return { items: describe(model.items, release) };
    case "map": {
      const keys = model.keys?.enum ?? model.keys?.suggestions ?? [];
      return { properties: Object.fromEntries(keys.map((key) => [key, ANYTHING])) };
    }
    case "boolean":
      return offering({ type: "boolean" });
    default: {
      const { enum: choices, suggestions } = model as Keywords;
      if (choices) return offering({ enum: choices });
      // Hover would list an enum as the only values allowed.
      return suggestions ? offering({ anyOf: suggestions.map((value) => ({ const: value })) }) : ANYTHING;
    }
  }
}

export function describe(newest: Model, release: Release): Schema {
  const model = release.resolve(newest);
  const description = hoverText(model);
  // The plain form is for editors that cannot show Markdown beside a completion.
  const markdown = description?.includes("`") && { markdownDescription: description };
  return { ...(description && { description }), ...markdown, ...membersOf(model, release) };
}
