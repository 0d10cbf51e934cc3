import type { Splice } from "../../../codegen/dsl/index.ts";
import { argumentsAround, isOption, type Word } from "../../lib/fixes/bootstrap-call.ts";
import { insertion, replaceGroups, splicing } from "../../lib/fixes/edit.ts";

function repairs({ text, gap, start }: Word): Splice[] {
  const gapStart = start - gap.length;
  const blanks = replaceGroups(gap, /\\([ \t]+)\r?\n/, "");
  const [, name = text, value] = /^(--[a-z\d-]+)=(.+)/s.exec(text) ?? [];
  const lineEnd = /^[ \t]*(?=\r?\n[ \t]*$)/.exec(gap)?.[0];
  return [
    ...blanks.map((blank) => ({ ...blank, start: gapStart + blank.start, end: gapStart + blank.end })),
    ...(lineEnd !== undefined && isOption(name) ? [insertion(gapStart + lineEnd.length, lineEnd ? "\\" : " \\")] : []),
    ...(value && isOption(name) ? [{ start: start + name.length, end: start + name.length + 1, text: " " }] : []),
  ];
}

/** `--option=value`, a blank after a continuing backslash, and the lack of one before a line that starts with an option. */
export default splicing((text, offset) => argumentsAround(text, offset).flatMap(repairs));
