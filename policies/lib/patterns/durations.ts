// Go's durations as patterns, for the values that are too long or too odd for asDuration().
import { all, either, not, oneOrMore, seq, whole, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { numeralAbove } from "./numbers.ts";

/** Such as `1.5h`. Go takes both the micro sign and the Greek letter. */
const PART = seq(either(/[0-9]+(?:\.[0-9]*)?/, /\.[0-9]+/), /ns|us|µs|μs|ms|s|m|h/);

/** The whole seconds in 2^63 nanoseconds. */
const MOST_SECONDS = 9_223_372_036;
const MOST_MINUTES = Math.floor(MOST_SECONDS / 60);
const MOST_HOURS = Math.floor(MOST_MINUTES / 60);

const OVERFLOW = seq(
  /^|[a-z+-]/,
  either(
    seq(numeralAbove(MOST_HOURS), "h"),
    seq(numeralAbove(MOST_MINUTES), /m(?:[^s]|$)/),
    seq(numeralAbove(MOST_SECONDS), "s"),
    seq(`${MOST_HOURS}h`, numeralAbove(MOST_MINUTES % 60), /m(?:[^s]|$)/),
  ),
);

export function hasDurationSyntax(value: Text): Condition {
  return value.matches(whole(/[+-]?/, either("0", oneOrMore(PART))));
}

export function overflowsDuration(value: Text): Condition {
  return value.matches(OVERFLOW);
}

export function isPositiveDuration(value: Text): Condition {
  return all(hasDurationSyntax(value), value.matches(/^[^1-9-]*[1-9]/), not(overflowsDuration(value)));
}
