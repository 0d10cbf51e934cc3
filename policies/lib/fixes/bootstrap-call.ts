import type { Fix, Splice } from "../../../codegen/dsl/index.ts";
import type { BootstrapCall } from "../../../karpenter/user-data/node/bootstrap-sh.ts";
import { Traced } from "../../../karpenter/user-data/traced.ts";
import { bootOf } from "../user-data/model.ts";
import { splicing } from "./edit.ts";

/** The fix that edits the call of bootstrap.sh at the finding. Its splices are in the script that holds the call. */
export function editingCall(find: (call: BootstrapCall, offset: number) => readonly Splice[]): Fix {
  return splicing((text, offset, { object, cluster }) => {
    const startOf = ({ source, syntax }: BootstrapCall): number => source.originOf(syntax.pos) ?? Infinity;
    const calls = bootOf(object, cluster).calls.filter((call) => startOf(call) <= offset);
    const call = calls.toSorted((left, right) => startOf(left) - startOf(right)).at(-1);
    if (!call) return [];
    const splices = find(call, offset).map((splice) => inUserData(splice, call.source, text));
    return splices.every((splice) => splice !== undefined) ? splices : [];
  });
}

/** Nothing where the user data does not have that text as it is, as in a part that is encoded. */
function inUserData({ start, end, text }: Splice, source: Traced, userData: string): Splice | undefined {
  // What is put in at the end of a line must not land after the next line's indentation, or after a carriage return.
  const anchor = start === end && /^\s?$/.test(source.text.charAt(start)) ? start - 1 : start;
  const origin = source.originOf(anchor);
  const isThere = origin !== undefined && [userData[origin], "_"].includes(source.text[anchor]);
  return isThere ? { start: origin + start - anchor, end: origin + end - anchor, text } : undefined;
}
