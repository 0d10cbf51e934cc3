// Lenient, line-by-line patterns for any format whose comments start with `#`: shell, YAML, TOML, PowerShell.
// They err towards finding something, which is the safe side for a rule that argues from absence.
import { divergingFrom, either, noneOf, optional, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Fragment, PatternLike } from "../../../codegen/dsl/index.ts";

export const LINE_START = /^|\n/;

/** Part of a line that reaches neither a comment nor, outside quotes, one of `stops`. It may end inside quotes. */
function uncommentedText(stops = ""): Fragment {
  const piece = either(noneOf(`#"'\n${stops}`), seq(noneOf(` \t#"'\n${stops}`), /#+/), /"[^"\n]*"|'[^'\n]*'/);
  return seq(zeroOrMore(piece), optional(/"[^"\n]*|'[^'\n]*/));
}

/** The pattern, starting anywhere but in a comment. */
export function uncommented(...parts: PatternLike[]): Fragment {
  return seq(LINE_START, uncommentedText(), ...parts);
}

/** The pattern, outside comments and outside these commands, unless their output is redirected or piped. */
export function outsideCommands(commands: readonly string[], pattern: PatternLike): Fragment {
  const spellings = commands.flatMap((command) => [`${command} `, `sudo ${command} `]);
  const otherCommand = either(divergingFrom(spellings, ` \t#"'\n;&|`), /"[^"\n]*"|'[^'\n]*'/);
  const leadIn = either(seq(otherCommand, uncommentedText(";&|")), /"[^"\n]*|'[^'\n]*/, "");
  return either(
    seq(LINE_START, optional(uncommentedText(), /[;&|]/), /[ \t]*/, leadIn, pattern),
    uncommented(pattern, /[^\n]*[>|]/),
  );
}
