import { any, either, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { firstCharactersOf, openingOf, signOf, SURE_FORMS, wholeOf } from "../../../codegen/ir/placeholders.ts";

/** For patterns that can spare one character. In a boundary or a word, an underscore is ordinary. */
export const PLACEHOLDER_MARKS = firstCharactersOf("variable", "action", "terraform", "angled");
export const PLACEHOLDER_STARTS = PLACEHOLDER_MARKS + firstCharactersOf("underscored");
export const PLACEHOLDER_MARK = new RegExp(`[${PLACEHOLDER_MARKS}]`);
export const PLACEHOLDER_START = new RegExp(`[${PLACEHOLDER_STARTS}]`);

/** In a short value, where a percent sign or one underscore is ordinary. */
export const VALUE_MARK = new RegExp(`[${firstCharactersOf("variable", "action", "angled")}]`);
export const FILLED_VALUE = either(VALUE_MARK, openingOf("underscored"));

/** In a script, where `$` is the shell's own and one brace may be JSON. */
export const TEMPLATE_OPENING = openingOf("action", "terraform", "capitals", "angled");

/** The rest of a line that a template may replace with any number of lines. */
export const PLACEHOLDER_LINE = seq(
  either(seq(openingOf("braced", "terraform", "action"), /[^\n]*\}/), wholeOf("angled", "underscored", "variable")),
  /(--)?[ \t\r]*(\n|$)/,
);

const PLACEHOLDER = signOf(...SURE_FORMS);

/** Most engines see a placeholder as plain text, so a rule about a value's form has to step around it. */
export function holdsPlaceholder(value: Text): Condition {
  return value.matches(PLACEHOLDER);
}

/** A release has no brackets or capitals, so there the markers that people leave for `sed` are plain too. */
export function aliasHoldsPlaceholder(alias: Text): Condition {
  return any(holdsPlaceholder(alias), alias.matches(/[{%(]|[A-Z]_[A-Z]|VERSION|RELEASE|PLACEHOLDER|CHANGEME|REPLACE/));
}
