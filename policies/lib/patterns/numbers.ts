// Ranges of whole numbers as patterns, which every engine and the editor's schema can test at any size.
import { either, repeat, seq, type Fragment } from "../../../codegen/dsl/index.ts";

export function digitsFrom(low: number, high: number): RegExp {
  return new RegExp(`[${low}-${high}]`);
}

/** The numerals above the bound, with any leading zeros. */
export function numeralAbove(bound: number): Fragment {
  const digits = String(bound);
  const asLong = Array.from(digits).flatMap((digit, index) => {
    const rest = digits.length - index - 1;
    const tail = rest === 0 ? [] : [repeat(/[0-9]/, rest, rest)];
    return digit === "9" ? [] : [seq(digits.slice(0, index), digitsFrom(Number(digit) + 1, 9), ...tail)];
  });
  return seq(/0*/, either(seq(/[1-9]/, repeat(/[0-9]/, digits.length, Infinity)), ...asLong));
}

/** The numerals from `low` to `high`, which is under 100, with no leading zero. */
export function numeralBetween(low: number, high: number): Fragment {
  const decades = Array.from({ length: 10 }, (_, tens) => tens).filter((t) => low < 10 * t + 10 && 10 * t <= high);
  return either(
    ...decades.map((tens) => {
      const units = digitsFrom(Math.max(low - 10 * tens, 0), Math.min(high - 10 * tens, 9));
      return tens === 0 ? units : seq(String(tens), units);
    }),
  );
}
