import type { Splice } from "../../../codegen/dsl/index.ts";
import { insertion, replaceGroups, splicing } from "./edit.ts";

function delimiterOf(text: string): string | undefined {
  const boundary = /boundary *= *"?([^";\r\n]+)/i.exec(text)?.[1]?.trim();
  return boundary && `--${boundary}`;
}

function lineBreakOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export const closeDocument = splicing((text) => {
  const delimiter = delimiterOf(text);
  if (delimiter === undefined) return [];
  const closer = `${delimiter}--`;
  const lines = text.trimEnd().split(/\r?\n/);
  const last = lines.at(-1) ?? "";
  const start = text.trimEnd().length - last.length;
  if (last.trim() === closer) return [{ start, end: start + last.indexOf(closer), text: "" }];
  // A line that was perhaps meant to close the document would become part of the script.
  const isNearMiss = (line: string): boolean => line.trim().startsWith(delimiter) && line.trimEnd() !== delimiter;
  if (lines.some(isNearMiss) || /^\s*--.*--$|^--/.test(last) || last.includes(delimiter.slice(1))) return [];
  const rest = text.slice(start).search(/\r?\n|$/);
  return [insertion(start + rest, lineBreakOf(text) + closer)];
});

/** Empty lines before the headers, and the empty line that is missing between headers and what plainly is none. */
export const repairHeaders = splicing((text) => {
  const delimiter = delimiterOf(text);
  const splices: Splice[] = replaceGroups(text, /^(\s*\n)(?=\S)/, "");
  let headersEnd: number | undefined;
  let isInHeaders = true;
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    // `^` also matches between the two characters of a CRLF.
    if (text[index - 1] === "\r" || index < (splices[0]?.start === 0 ? splices[0].end : 0)) continue;
    const opensPart = line.trimEnd() === delimiter;
    const isBody = opensPart || /^#(?:!|cloud-)/.test(line);
    if (isInHeaders && isBody && headersEnd !== undefined) splices.push(insertion(headersEnd, lineBreakOf(text)));
    isInHeaders = opensPart || (isInHeaders && /^(?:[\w-]+:|[ \t]+\S)/.test(line));
    headersEnd = isInHeaders && !opensPart ? index + line.length : undefined;
  }
  return splices;
});
