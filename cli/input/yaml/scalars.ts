import type { Scalar } from "../../../codegen/ir/data.ts";

function spellings(value: Scalar | null, ...words: string[]): [string, Scalar | null][] {
  return words
    .flatMap((word) => [word, word.toUpperCase(), word.replace(/[a-z]/, (first) => first.toUpperCase())])
    .map((spelling) => [spelling, value]);
}

const keywords = new Map<string, Scalar | null>([
  ...spellings(true, "y", "yes", "on", "true"),
  ...spellings(false, "n", "no", "off", "false"),
  ...spellings(null, "", "~", "null"),
  ...spellings(Infinity, ".inf", "+.inf"),
  ...spellings(-Infinity, "-.inf"),
  ...[".nan", ".NaN", ".NAN"].map((spelling): [string, number] => [spelling, NaN]),
]);

const prefixedInteger = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+)$/i;
const decimal = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

function numberOf(text: string): number | undefined {
  // After a leading point, underscores count only between digits.
  if (text.startsWith(".") && /\D_|_(?!\d)/.test(text)) return undefined;
  const digits = text.replaceAll("_", "");
  const [, sign, magnitude] = prefixedInteger.exec(digits) ?? [];
  if (magnitude !== undefined) {
    const value = Number(magnitude.replace(/^0(?=\d)/, "0o"));
    if (value < 2 ** 64) return sign === "-" ? 0 - value : value;
  }
  // Adding zero turns -0 into 0.
  const value = decimal.test(digits) ? Number(digits) + 0 : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** What kubectl makes of an unquoted scalar: YAML 1.1's words and Go's numbers, but no dates and no base 60. */
export function resolvePlain(text: string): Scalar | null {
  const keyword = text.length <= 5 ? keywords.get(text) : undefined;
  if (keyword !== undefined) return keyword;
  return /^[-+.\d]/.test(text) ? (numberOf(text) ?? text) : text;
}

/** A tag that kubectl does not know leaves the text a string. */
export function resolveTagged(tag: string, text: string): Scalar | null {
  if (tag === "!!binary") return Buffer.from(text, "base64").toString();
  return /^!!(?:int|float|bool|null)$/.test(tag) ? resolvePlain(text) : text;
}
