import type { Splice } from "../../../codegen/dsl/index.ts";
import { replaceGroups, splicing } from "../../lib/fixes/edit.ts";
import { UNREGISTERED_TAINT as KEY } from "../../lib/taints/keys.ts";

const QUOTE = `["']?`;
const field = (name: string, value: string): string => `${QUOTE}${name}${QUOTE}: *${QUOTE}${value}${QUOTE}`;
const TO_NEXT_FIELD = String.raw`,?\s+(?:${field("value", String.raw`[\w.-]*`)},?\s+)?`;

/** As a kubelet flag, as a Bottlerocket setting, and as an object with its fields in either order. */
function formsWith(effect: string): RegExp[] {
  return [
    String.raw`${KEY}(?:=[\w.-]*)?:(${effect})\b`,
    String.raw`${KEY}["'] *= *\[? *["'][\w.-]*:(${effect})["'](?! *, *["'][\w.-]*:)`,
    field("key", KEY) + TO_NEXT_FIELD + field("effect", `(${effect})`),
    field("effect", `(${effect})`) + TO_NEXT_FIELD + field("key", KEY),
  ].map((form) => new RegExp(form));
}

export default splicing((text) => {
  const code = text.replace(/(?<!\S)#.*/g, (comment) => " ".repeat(comment.length));
  const effects = (effect: string): Splice[] =>
    formsWith(effect).flatMap((form) => replaceGroups(code, form, "NoExecute"));
  // Beside the right taint, the wrong one may have been meant for something else.
  return effects("NoExecute").length > 0 ? [] : effects("(?:Prefer)?NoSchedule");
});
