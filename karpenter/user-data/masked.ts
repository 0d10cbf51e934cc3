// The parsers take masked text, in which what a later step fills in is a run of underscores of the same length.

export type Mask = (written: string) => string;

export function isMasked(value: unknown): boolean {
  return typeof value === "string" && value.includes("__");
}

/** A line that starts as a placeholder and is no entry may become any number of lines, or choose between them. */
export function hasMaskedLine(masked: string): boolean {
  return /^[ \t]*__[^\n=:]*$/m.test(masked);
}

export function isOnMaskedLine(masked: string, offset: number): boolean {
  const end = masked.indexOf("\n", offset);
  return isMasked(masked.slice(masked.lastIndexOf("\n", offset - 1) + 1, end < 0 ? undefined : end));
}
