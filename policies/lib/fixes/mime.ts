import { readAsGo } from "../../../karpenter/user-data/mime/go.ts";
import { Traced } from "../../../karpenter/user-data/traced.ts";
import { insertion, replaceGroups, splicing } from "./edit.ts";

export function lineBreakOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export const closeDocument = splicing((text) => {
  const { boundary, fault } = readAsGo(Traced.userData(text));
  if (boundary === undefined || !fault) return [];
  const [delimiter, closer] = [`--${boundary}`, `--${boundary}--`];
  const end = text.trimEnd().length;
  const start = text.lastIndexOf("\n", end - 1) + 1;
  const last = text.slice(start, end);
  if (last.trim() === closer) return [{ start, end: start + last.indexOf(closer), text: "" }];
  // A line that was perhaps meant to close the document would become part of the script.
  if (fault.line.text.trimEnd() !== delimiter || /^\s*--.*--$|^--/.test(last) || last.includes(delimiter.slice(1)))
    return [];
  return [insertion(end + text.slice(end).search(/\r?\n|$/), lineBreakOf(text) + closer)];
});

/** Empty lines before the headers, and each empty line that is missing between headers and what plainly is none. */
export const repairHeaders = splicing((text) => {
  const splices = replaceGroups(text, /^(\s*\n)(?=\S)/, "");
  for (let document = Traced.userData(text).slice(splices[0]?.end ?? 0); ;) {
    const { fault } = readAsGo(document);
    const { offset } = fault?.line ?? {};
    const followsHeader = /(?:^|\n)(?:[\w-]+:|[ \t]+\S).*\r?\n$/.test(
      text.slice(Math.max(0, (offset ?? 0) - 400), offset),
    );
    const endOfHeader = (offset ?? 0) - lineBreakOf(text).length;
    const isBody =
      /^(?:--|#!|#cloud-)/.test(fault?.line.text ?? "") && (fault?.kind === "top" || fault?.kind === "part");
    if (offset === undefined || !isBody || !followsHeader || splices.some(({ start }) => start === endOfHeader))
      return splices;
    splices.push(insertion(endOfHeader, lineBreakOf(text)));
    const index = document.text.length - (text.length - offset);
    document = Traced.join([document.slice(0, index), new Traced(lineBreakOf(text)), document.slice(index)]);
  }
});
