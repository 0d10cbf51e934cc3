// Lets a parser read text in which a later step still has to fill something in.

const PLACEHOLDER =
  /[$%#]\{[^\n}]{0,200}\}+|\{\{[^\n]{0,200}?\}\}|\{%[^\n]{0,200}?%\}|\$\([^\n)]{0,200}\)|\$[A-Za-z_]\w*|<<?[A-Za-z][\w .:-]{0,80}>>?|__[A-Z]\w*|([%@])[A-Z][A-Z\d_]{2,80}\1|\{[A-Za-z_][\w.]{0,80}\}/g;

/** Each placeholder becomes a plain word of the same length, so that offsets hold. */
export function mask(text: string): string {
  return text.replace(PLACEHOLDER, (placeholder) => "_".repeat(placeholder.length));
}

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
