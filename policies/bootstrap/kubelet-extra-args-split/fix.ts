import type * as bash from "unbash";
import type { Splice } from "../../../codegen/dsl/index.ts";
import { extraArgsOptions } from "../../../karpenter/user-data/node/bootstrap-sh.ts";
import { spilledWords } from "../../../karpenter/user-data/node/call-faults.ts";
import { editingCall } from "../../lib/fixes/bootstrap-call.ts";
import { insertion } from "../../lib/fixes/edit.ts";

function quotesIn({ text, pos }: bash.Word): Splice[] {
  return [...text.matchAll(/\\?["']/g)].map(({ 0: quote, index }) => ({
    start: pos + index,
    end: pos + index + quote.length,
    text: "",
  }));
}

export default editingCall((call, offset) => {
  const option = extraArgsOptions(call).find((each) => spilledWords(each)[0]?.value.offset === offset);
  const meant = option?.value ? [option.value, ...spilledWords(option)] : [];
  const words = [...new Set(meant.flatMap(({ written }) => written ?? []))];
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || first === last) return [];
  const written = words.map((word) => word.text).join(" ");
  const quote = written.includes("'") ? "'" : '"';
  // One pair of quotes must leave every character with the meaning that it had.
  const changesMeaning =
    quote === "'" ? /["$\\]/.test(written.replace(/'[^']*'/g, "")) : /\\(?!")|\$\([^)]*"/.test(written);
  if (changesMeaning || (quote === "'" && written.includes('"'))) return [];
  return [insertion(first.pos, quote), ...words.flatMap(quotesIn), insertion(last.end, quote)];
});
