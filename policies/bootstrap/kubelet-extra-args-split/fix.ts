import type { Splice } from "../../../codegen/dsl/index.ts";
import { extraArgsAround, isOption, type Word } from "../../lib/fixes/bootstrap-call.ts";
import { insertion, splicing } from "../../lib/fixes/edit.ts";

/** A flag that the script does not have, or the value of the flag before it. */
function isForKubelet({ text, gap }: Word, previous: Word | undefined): boolean {
  const bare = text.replace(/\\?["']/g, "");
  if (/(?<![\\\r])\r?\n/.test(gap)) return false;
  if (bare.startsWith("--")) return !isOption(bare.replace(/=.*/s, ""));
  return previous === undefined || (/^--[a-z-]+$/.test(previous.text) && /[=:]|^\d+$/.test(bare));
}

function quotesIn({ text, start }: Word): Splice[] {
  return [...text.matchAll(/\\?["']/g)].map(({ 0: quote, index }) => ({
    start: start + index,
    end: start + index + quote.length,
    text: "",
  }));
}

export default splicing((text, offset) => {
  const following = extraArgsAround(text, offset);
  const count = following.findIndex((word, index) => !isForKubelet(word, following[index - 1]));
  const words = count < 0 ? following : following.slice(0, count);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || first === last) return [];
  const written = words.map((word) => word.text).join(" ");
  const quote = written.includes("'") ? "'" : '"';
  // One pair of quotes must leave every character with the meaning that it had.
  const changesMeaning =
    quote === "'" ? /["$\\]/.test(written.replace(/'[^']*'/g, "")) : /\\(?!")|\$\([^)]*"/.test(written);
  if (changesMeaning || (quote === "'" && written.includes('"'))) return [];
  return [insertion(first.start, quote), ...words.flatMap(quotesIn), insertion(last.end, quote)];
});
