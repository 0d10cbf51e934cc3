import { DURATION, INTEGER, MILLISECONDS_PER_UNIT, QUANTITY, QUANTITY_SCALES } from "../../ir/conversions.ts";
import type { Conversion } from "../../ir/nodes.ts";
import { literal, raw } from "./syntax.ts";

interface TextConversion {
  readonly grammar?: string;
  /** A double, from a string that fits the grammar. */
  read(text: string): string;
}

const rounded = (amount: string): string => `double(int(${amount} + 0.5))`;

function scale(text: string, index: 0 | 1): string {
  const table = Object.fromEntries(Object.entries(QUANTITY_SCALES).map(([suffix, pair]) => [suffix, pair[index]]));
  return `${literal(table)}[${text}.find('[A-Za-z]+')]`;
}

export const FROM_TEXT: Readonly<Record<Conversion, TextConversion>> = {
  length: { read: (text) => `double(size(${text}))` },
  byteLength: { read: (text) => `double(size(bytes(${text})))` },
  integer: { grammar: raw(INTEGER), read: (text) => `double(${text})` },
  milliseconds: {
    grammar: raw(DURATION),
    read(text) {
      const amount = `double(part.find('[0-9.]+')) * ${literal(MILLISECONDS_PER_UNIT)}[part.find('[a-z]+')]`;
      // The sum of an empty list is an int.
      return `double(${text}.findAll('[0-9.]+[a-z]+').map(part, int(${amount} + 0.5)).sum())`;
    },
  },
  quantity: {
    grammar: raw(QUANTITY),
    read: (text) => `(${rounded(`double(${text}.find('[0-9.]+')) * 1000.0`)} * ${scale(text, 0)} / ${scale(text, 1)})`,
  },
};
