import { DURATION, INTEGER, MILLISECONDS_PER_UNIT, QUANTITY, QUANTITY_SCALES } from "../ir/conversions.ts";
import type { Conversion } from "../ir/nodes.ts";

const integer = new RegExp(INTEGER);
const duration = new RegExp(DURATION);
const quantity = new RegExp(QUANTITY);

function parseDuration(text: string): number | undefined {
  if (!duration.test(text)) return undefined;
  let total = 0;
  for (const [, amount, unit = ""] of text.matchAll(/([0-9.]+)([a-z]+)/g)) {
    total += Math.round(Number(amount) * (MILLISECONDS_PER_UNIT[unit] ?? 0));
  }
  return total;
}

function parseQuantity(text: string): number | undefined {
  if (!quantity.test(text)) return undefined;
  const [factor, divisor] = QUANTITY_SCALES[text.replace(/^[0-9.]+/, "")] ?? [0, 1];
  return (Math.round(parseFloat(text) * 1000) * factor) / divisor;
}

const FROM_TEXT: Readonly<Record<Conversion, (text: string) => number | undefined>> = {
  length: (text) => text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0),
  byteLength: (text) => Buffer.byteLength(text),
  integer: (text) => (integer.test(text) ? Number(text) : undefined),
  milliseconds: parseDuration,
  quantity: parseQuantity,
};

export function convert(to: Conversion, value: unknown): number | undefined {
  if (typeof value === "string") return FROM_TEXT[to](value);
  return to === "quantity" && typeof value === "number" ? value : undefined;
}
