// The grammars that every engine reads numbers by. They are our own and bounded, because the engines' parsers
// disagree at the edges, and because within these bounds doubles and decimals give the same answers.
// Each is valid in RE2 and ECMAScript alike. Text outside a grammar converts to absent.

export const INTEGER = "^-?[0-9]{1,15}$";

/** Go's durations down to milliseconds, in up to eight parts. */
export const DURATION = "^(?:0|(?:[0-9]{1,8}(?:ms|(?:[.][0-9]{1,3})?[hms])){1,8})$";
export const MILLISECONDS_PER_UNIT: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** Kubernetes quantities from milli to tera, without sign or exponent. A number is a quantity as it stands. */
export const QUANTITY = "^[0-9]{1,12}(?:[.][0-9]{1,3})?(?:[mkMGT]|[KMGT]i)?$";

/** The quantity is its thousandths, times the first number, over the second: only the last step rounds. */
export const QUANTITY_SCALES: Readonly<Record<string, readonly [number, number]>> = {
  m: [1, 1_000_000],
  "": [1, 1000],
  k: [1, 1],
  M: [1e3, 1],
  G: [1e6, 1],
  T: [1e9, 1],
  Ki: [2 ** 10, 1000],
  Mi: [2 ** 20, 1000],
  Gi: [2 ** 30, 1000],
  Ti: [2 ** 40, 1000],
};
