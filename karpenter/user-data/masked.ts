// A value that is not known stands in a text as a word with two underscores in a row. No fault may depend on such a word.
import type { Traced } from "./traced.ts";

/** Turns each placeholder into underscores of the same length, unless `kept` matches it. */
export type Mask = (written: string, kept?: RegExp) => string;

export function unknown(name: string): string {
  return `__${name.replace(/\W/g, "")}__`;
}

export function isMasked(value: unknown): boolean {
  return typeof value === "string" && value.includes("__");
}

export function masked(source: Traced, mask: Mask): Traced {
  return source.overlaidWith(mask(source.text, /^__/));
}

/** The shell gives a meaning to `$NAME` and `<<WORD`, so they stay. */
export function maskedForShell(source: Traced, mask: Mask): Traced {
  return source.overlaidWith(mask(source.text, /^(?:__|\$(?!\{\{)|<<)/));
}

/** A line that starts as a placeholder and is no entry may become any number of lines, or choose between them. */
export function hasMaskedLine(text: string): boolean {
  return /^[ \t]*__[^\n=:]*$/m.test(text);
}

export function isOnMaskedLine(text: string, offset: number): boolean {
  const end = text.indexOf("\n", offset);
  return isMasked(text.slice(text.lastIndexOf("\n", offset - 1) + 1, end < 0 ? undefined : end));
}
