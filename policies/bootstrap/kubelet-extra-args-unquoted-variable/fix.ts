import { extraArgsAround } from "../../lib/fixes/bootstrap-call.ts";
import { insertion, splicing } from "../../lib/fixes/edit.ts";

export default splicing((text, offset) => {
  const [value] = extraArgsAround(text, offset);
  return value && !/["'\\]/.test(value.text) ? [insertion(value.start, '"'), insertion(value.end, '"')] : [];
});
