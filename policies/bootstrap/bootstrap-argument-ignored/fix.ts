import type * as bash from "unbash";
import type { Splice } from "../../../codegen/dsl/index.ts";
import { isOption } from "../../../karpenter/user-data/node/bootstrap-sh.ts";
import { endsInEscapedBlank, orphanedLines } from "../../../karpenter/user-data/node/call-faults.ts";
import { Traced } from "../../../karpenter/user-data/traced.ts";
import { editingCall } from "../../lib/fixes/bootstrap-call.ts";
import { insertion } from "../../lib/fixes/edit.ts";

/** `--option=value`. */
function joinedOptions({ name, args }: bash.Command): Splice[] {
  return [...(name ? [name] : []), ...args].flatMap(({ text, pos }) => {
    const [, option = ""] = /^(--[a-z\d-]+)=./s.exec(text) ?? [];
    return isOption(option) ? { start: pos + option.length, end: pos + option.length + 1, text: " " } : [];
  });
}

/** A blank after the backslash that ends a line, or no backslash before a line that starts with an option. */
function continuation(script: Traced, { end }: bash.Command, next: bash.Command): Splice[] {
  const [gap, blanks = ""] = /^([ \t]*)\n[ \t]*$/.exec(script.text.slice(end, next.pos)) ?? [];
  if (gap === undefined) return [];
  if (endsInEscapedBlank(script, end)) return [{ start: end - 1, end: end + blanks.length, text: "" }];
  return isOption(next.name?.text.replace(/=.*/s, "") ?? "")
    ? [insertion(end + blanks.length, blanks ? "\\" : " \\")]
    : [];
}

export default editingCall((call) => {
  const lines = [
    call.syntax,
    ...orphanedLines(call).flatMap(({ command }) => (command.type === "Command" ? command : [])),
  ];
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    return [...joinedOptions(line), ...(next ? continuation(call.source, line, next) : [])];
  });
});
