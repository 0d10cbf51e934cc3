import { editingCall } from "../../lib/fixes/bootstrap-call.ts";
import { insertion } from "../../lib/fixes/edit.ts";

export default editingCall(({ syntax, source }, offset) => {
  const value = syntax.args.find(({ pos }) => source.originOf(pos) === offset);
  return value && !/["'\\]/.test(value.text) ? [insertion(value.pos, '"'), insertion(value.end, '"')] : [];
});
