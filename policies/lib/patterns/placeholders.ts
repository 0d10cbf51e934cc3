import { any, type Condition, type Text } from "../../../codegen/dsl/index.ts";

/** `${NAME}`, `$(NAME)`, `$NAME`, `{{ name }}`, `%{ if }`, `<name>` and `__NAME__`. */
const PLACEHOLDER = /\$[{(A-Za-z_]|\{[{%]|%\{|<[A-Za-z][^<>]*>|__[A-Z][A-Z\d]*(_[A-Z\d]+)*__/;

/** Most engines see a placeholder as plain text, so a rule about a value's form has to step around it. */
export function holdsPlaceholder(value: Text): Condition {
  return value.matches(PLACEHOLDER);
}

/** A release has no brackets or capitals, so there the markers that people leave for `sed` are plain too. */
export function aliasHoldsPlaceholder(alias: Text): Condition {
  return any(holdsPlaceholder(alias), alias.matches(/[{%(]|[A-Z]_[A-Z]|VERSION|RELEASE|PLACEHOLDER|CHANGEME|REPLACE/));
}
