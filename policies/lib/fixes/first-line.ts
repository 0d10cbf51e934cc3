import { isHiddenCloudConfig } from "../../../karpenter/user-data/node/cloud-init.ts";
import { bootOf } from "../user-data/model.ts";
import { insertion, replaceGroups, splicing } from "./edit.ts";

/** Mends the line that says what a script is, moves it above its comments or blanks, or adds bash's, which every stock image has. */
export const repairFirstLine = splicing((text, offset, { object, cluster }) => {
  const found = bootOf(object, cluster).scripts.find((each) => each.text.trim().offset === offset);
  const [start, script] = [found?.text.offset, text.slice(offset)];
  if (!found || start === undefined || !script.startsWith(found.text.text.trim().charAt(0))) return [];
  if (start < offset) return script.startsWith("#!") ? [{ start, end: offset, text: "" }] : [];
  const mistyped = [
    ...replaceGroups(script, /^(\uFEFF#!|# !|[#!])\/(?:usr|bin)\//, "#!"),
    ...replaceGroups(script, /^(# +)cloud-config/, "#"),
  ];
  const [, comments, late] = /^((?:[ \t\r]*(?:#[^\n]*)?\n)+?)(#(?:!\/|cloud-config)[^\n]*\n)/.exec(script) ?? [];
  const moved = comments &&
    late && [insertion(0, late), { start: comments.length, end: comments.length + late.length, text: "" }];
  const splices =
    mistyped.length > 0
      ? mistyped
      : moved || (script.includes("\r") || isHiddenCloudConfig(found) ? [] : [insertion(0, "#!/bin/bash\n")]);
  return splices.map((splice) => ({ ...splice, start: offset + splice.start, end: offset + splice.end }));
});
