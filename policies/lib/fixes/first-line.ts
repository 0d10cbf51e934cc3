import { insertion, replaceGroups, splicing } from "./edit.ts";

/** Mends the line that says what a script is, moves it above its comments, or adds bash's, which every stock image has. */
export const repairFirstLine = splicing((text, offset) => {
  const script = text.slice(offset);
  if (!/(?:^|\S[ \t]*\r?\n\r?\n)$/.test(text.slice(Math.max(0, offset - 80), offset))) return [];
  const mistyped = [
    ...replaceGroups(script, /^(\uFEFF#!|# !|[#!])\/(?:usr|bin)\//, "#!"),
    ...replaceGroups(script, /^(# +)cloud-config/, "#"),
  ];
  const [, comments, late] = /^((?:[ \t\r]*(?:#[^\n]*)?\n)+?)(#(?:!\/|cloud-config)[^\n]*\n)/.exec(script) ?? [];
  const moved = comments &&
    late && [insertion(0, late), { start: comments.length, end: comments.length + late.length, text: "" }];
  const splices =
    mistyped.length > 0 ? mistyped : moved || (script.includes("\r") ? [] : [insertion(0, "#!/bin/bash\n")]);
  return splices.map((splice) => ({ ...splice, start: offset + splice.start, end: offset + splice.end }));
});
