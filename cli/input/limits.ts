const mebibyte = 1024 * 1024;

/** Far above real use; input past one of them is refused. docs/input.md states them. */
export const limits = {
  fileBytes: 64 * mebibyte,
  /** Lines and flow items in one document, which is what the parser's memory grows with. */
  documentItems: 3_000_000,
  depth: 100,
  /** How many times its own size aliases may add to a document, and how many characters in all. */
  aliasGrowth: 100,
  aliasCharacters: 16 * mebibyte,
} as const;

export const tooLarge = `larger than the limit of ${limits.fileBytes / mebibyte} MiB; split it`;
