// The forms of text that the API server holds fields to.
import type { Format } from "../../codegen/ir/model.ts";
import { NODES } from "../../karpenter/disruption/budgets.ts";
import { GO_QUANTITY } from "../../karpenter/validation/expressions.ts";

function format(source: string, expected: string): Format {
  return { pattern: new RegExp(`^(?:${source})$`, "u"), expected };
}

const DNS_LABEL = "[a-z0-9](?:[a-z0-9-]*[a-z0-9])?";
const DNS_NAME = `${DNS_LABEL}(?:[.]${DNS_LABEL})*`;
const WORD = "[A-Za-z0-9](?:[A-Za-z0-9_.-]*[A-Za-z0-9])?";
const WORD_RULE = "letters, digits, -, _ and ., with a letter or digit at each end";

export const OBJECT_NAME = format(DNS_NAME, "lower-case letters, digits, - and ., with a letter or digit at each end");
export const QUALIFIED_NAME = format(`(?:${DNS_NAME}/)?${WORD}`, `${WORD_RULE}, after an optional domain and /`);
export const LABEL_VALUE = format(`(?:${WORD})?`, WORD_RULE);

/** Object metadata also bounds the two parts of a key. */
const BOUNDED_PARTS = "(?=(?:[^/]{1,253}/)?[^/]{1,63}$)";
const KEY_RULE = `at most 63 ${QUALIFIED_NAME.expected}`;
export const LABEL_KEY = format(`${BOUNDED_PARTS}(?:${DNS_NAME}/)?${WORD}`, KEY_RULE);
export const ANNOTATION_KEY = format(`${BOUNDED_PARTS}(?:${DNS_NAME.replaceAll("a-z", "A-Za-z")}/)?${WORD}`, KEY_RULE);

const DECIMAL = "(?:[0-9]+(?:[.][0-9]*)?|[.][0-9]+)";
const MAGNITUDE = `${DECIMAL}(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?${DECIMAL})?`;
const PERCENTAGE = "(?:[0-9]{1,2}(?:[.][0-9]{1,2})?|100(?:[.]00?)?)%";

export const QUANTITY = format(`[+-]?${MAGNITUDE}`, "a quantity such as 100, 500m or 64Gi");
export const RESERVATION = format(`[+]?${MAGNITUDE}`, "a quantity that is not negative, such as 100m or 1Gi");
export const THRESHOLD = format(`(?:${PERCENTAGE}|[+-]?${MAGNITUDE})?`, "a quantity such as 500Mi, or a percentage");

/** From 1.15 the controller reads these with Go's own parsers, which take more. */
export const PARSED_THRESHOLD = format(
  `[+]?0*(?:[0-9]{1,2}(?:[.][0-9]*)?|[.][0-9]+|100(?:[.]0*)?)%|${DECIMAL}[eE][+-]?[0-9]+%|-[0.]+(?:%|[A-Za-z]*)|(?!-)${GO_QUANTITY}`,
  "a quantity that is not negative, such as 500Mi, or a percentage up to 100%",
);
export const RESERVATION_OR_EXPRESSION: Format = {
  pattern: /^(?!-)/u,
  expected: "a quantity or an expression that does not start with a minus sign",
};

const PERIOD = "(?:[0-9]+[hms])+";
const PERIOD_RULE = "whole hours, minutes and seconds such as 720h or 1h30m (there is no unit for days)";

export const NOT_NEGATIVE: Format = { pattern: /^(?!-.*[1-9])/u, expected: "a duration that is not negative" };
export const DURATION = format(PERIOD, PERIOD_RULE);
export const DURATION_OR_NEVER = format(`${PERIOD}|Never`, `Never, or ${PERIOD_RULE}`);

/** Before 1.4 the CRD looked only at how the text starts, or at whether it ends in Never. */
export const LOOSE_DURATION_OR_NEVER: Format = { ...DURATION_OR_NEVER, pattern: /^[0-9]+[hms]|Never$/u };

export const TIMESTAMP = format(
  "[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt][0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.][0-9]+)?(?:[Zz]|[+-][0-9]{2}:[0-9]{2})",
  "a time such as 2025-01-31T12:00:00Z",
);

export const BUDGET_NODES = format(NODES.source, "a whole number, or a whole percentage up to 100%");
export const BUDGET_DURATION = format("[0-9]+(?:m|h(?:[0-9]+m)?)(?:0s)?", "hours and minutes such as 8h, 30m or 1h30m");

/** The CRD only counts the fields of a cron line. */
export const BUDGET_SCHEDULE: Format = {
  pattern: /^@(?:hourly|daily|midnight|weekly|monthly|yearly|annually)|^(?:[\s\S]\S*\s){4}[\s\S]*[^\n]$/u,
  expected: "a cron line of five fields, or a macro such as @daily",
};

/** The CRD's ranges have gaps and slack, which are kept here: it refuses 18Ti and takes a bare T. */
export const VOLUME_SIZE = format(
  [
    "(?:[1-9][0-9]{0,3}|(?:[1-4][0-9]|5[0-8])[0-9]{3}|59000)Gi",
    "(?:[1-9][0-9]{0,3}|(?:[1-5][0-9]|6[0-3])[0-9]{3}|64000)G",
    "(?:[1-9]|[1-5][0-7]|58)?Ti",
    "(?:[1-9]|[1-5][0-9]|6[0-4])?T",
  ].join("|"),
  "a whole number of Gi, G, Ti or T such as 100Gi, up to 59000Gi (give 18Ti, 19Ti, 28Ti and the like in Gi)",
);

/** Before 0.37 it had to be a quantity as well. */
export const EARLY_VOLUME_SIZE = format(`(?=[0-9])${VOLUME_SIZE.pattern.source}`, VOLUME_SIZE.expected);

export const API_GROUP = format("[^/]+", "an API group with no version, such as karpenter.k8s.aws");
export const ACCOUNT_ID = format("[0-9]{12}", "the 12 digits of an AWS account");
export const NOT_EMPTY: Format = { pattern: /[\s\S]/u, expected: "at least one character long" };

export function awsId(prefix: string): Format {
  return format(`${prefix}-[0-9a-z]+`, `an id such as ${prefix}-0123456789abcdef0`);
}

/** For the older id fields, where the CRD finds the id anywhere in the text. */
export function containingAwsId(prefix: string): Format {
  return { ...awsId(prefix), pattern: new RegExp(`${prefix}-[0-9a-z]`, "u") };
}
