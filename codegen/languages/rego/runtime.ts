// Conversions, written in plain Rego: the built-in parsers are missing from Wasm and accept other grammars.
import { DURATION, INTEGER, MILLISECONDS_PER_UNIT, QUANTITY, QUANTITY_SCALES } from "../../ir/conversions.ts";
import { clause, literal, raw } from "./syntax.ts";

const ifMatches = (regex: string): string[] => ["is_string(text)", `regex.match(${raw(regex)}, text)`];

/** By name. `to_number` is never given leading zeros, which it would pass on as invalid JSON. */
export const RUNTIME = {
  _byte_length: clause("_byte_length(text) := ((count(encoded) / 4) * 3) - padding", [
    "is_string(text)",
    "encoded := base64.encode(text)",
    'padding := count(encoded) - count(trim_right(encoded, "="))',
  ]),
  _integer: clause('_integer(text) := to_number(concat("", [parts[1], parts[2]]))', [
    ...ifMatches(INTEGER),
    "parts := regex.find_all_string_submatch_n(`^(-?)0*([0-9]+)`, text, 1)[0]",
  ]),
  _milliseconds: clause("_milliseconds(text) := sum(amounts)", [
    ...ifMatches(DURATION),
    `unit := ${literal(MILLISECONDS_PER_UNIT)}`,
    "parts := regex.find_all_string_submatch_n(`0*([0-9][0-9.]*)([a-z]+)`, text, -1)",
    "amounts := [round(to_number(part[1]) * unit[part[2]]) | some part in parts]",
  ]),
  _quantity: [
    clause("_quantity(text) := text", ["is_number(text)"]),
    clause("_quantity(text) := (round(to_number(parts[1]) * 1000) * scale[0]) / scale[1]", [
      ...ifMatches(QUANTITY),
      "parts := regex.find_all_string_submatch_n(`^0*([0-9][0-9.]*)(.*)`, text, 1)[0]",
      `scales := ${literal(QUANTITY_SCALES)}`,
      "scale := scales[parts[2]]",
    ]),
  ].join("\n\n"),
  // Wasm takes a NUL in a pattern for its end.
  _literal_pattern: clause('_literal_pattern(text) := concat("", [`(?:\\Q`, without_nul, `\\E)`])', [
    "quoted := replace(text, `\\E`, `\\E\\\\E\\Q`)",
    'without_nul := replace(quoted, "\\u0000", `\\E\\x00\\Q`)',
  ]),
} as const;
