// Lines of a file as it is saved, with whichever line ending.
import type { Edit } from "../input/excerpt.ts";

export function lineStart(text: string, index: number): number {
  let start = index;
  while (start > 0 && !"\r\n".includes(text.charAt(start - 1))) start--;
  return start;
}

export function lineEnd(text: string, index: number): number {
  let end = index;
  while (end < text.length && !"\r\n".includes(text.charAt(end))) end++;
  return end;
}

/** What stands on the line before the index. */
export function textBefore(text: string, index: number): string {
  return text.slice(lineStart(text, index), index);
}

/** Blanks as wide as what stands before the index. */
export function marginAt(text: string, index: number): string {
  return textBefore(text, index).replace(/\S/g, " ");
}

export function startsLine(text: string, index: number): boolean {
  return textBefore(text, index).trim() === "";
}

/** The ending of this line or, on the last, of the one before. */
export function lineBreakAt(text: string, index: number): string {
  const [end, start] = [lineEnd(text, index), lineStart(text, index)];
  return (
    /^\r\n?|^\n/.exec(text.slice(end, end + 2))?.[0] ??
    /\r?\n$|\r$/.exec(text.slice(Math.max(0, start - 2), start))?.[0] ??
    "\n"
  );
}

export function inOrder(edits: readonly Edit[]): Edit[] {
  return edits.toSorted((left, right) => left.start - right.start || left.end - right.end);
}
