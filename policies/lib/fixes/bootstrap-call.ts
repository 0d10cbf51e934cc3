// The words of a bootstrap.sh call with their places, which the rules' patterns do not give.
import type { Splice } from "../../../codegen/dsl/index.ts";
import { toPattern, whole } from "../../../codegen/dsl/patterns.ts";
import { testRegex } from "../../../codegen/evaluate/regexes.ts";
import { BOOTSTRAP_PATH, EXTRA_ARGS_OPTION, OPTION_NAME } from "../shell/bootstrap-call.ts";

export interface Word extends Splice {
  /** The blanks and continuations before it. */
  readonly gap: string;
}

const GAP = String.raw`(?:[ \t]|\\[ \t]*\r?\n|\r?\n(?=[ \t]*--[a-z]))+`;
const WORD = String.raw`(?!#)(?:\$\([^()]*\)|[^\s'"\\;&|<>()\x60]|\\\S|'[^']*'|"(?:[^"\\]|\\[^])*")+`;

const OPTION = testRegex(toPattern(whole("--", OPTION_NAME)), undefined);

export function isOption(word: string): boolean {
  return OPTION.test(word);
}

/** The arguments of the call around the offset, read on over the line ends that were meant to be continued. */
export function argumentsAround(text: string, offset: number): Word[] {
  const call = text.lastIndexOf(BOOTSTRAP_PATH, offset);
  if (call < 0) return [];
  const next = new RegExp(`(${GAP})(${WORD})`, "gy");
  const nameEnd = call + BOOTSTRAP_PATH.length;
  next.lastIndex = nameEnd + Number(/["']/.test(text.charAt(nameEnd)));
  return [...text.matchAll(next)].map(({ 1: gap = "", 2: word = "", index }) => {
    const start = index + gap.length;
    return { gap, text: word, start, end: start + word.length };
  });
}

/** The words after `--kubelet-extra-args`. */
export function extraArgsAround(text: string, offset: number): Word[] {
  const words = argumentsAround(text, offset);
  const option = words.findLastIndex((word) => word.text === EXTRA_ARGS_OPTION && word.start <= offset);
  return option < 0 ? [] : words.slice(option + 1);
}
