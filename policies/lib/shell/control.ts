// Whether a command runs. A regular language cannot count brackets, so both patterns err towards doubt.
import { all, any, either, seq, type Condition, type PatternLike, type Text } from "../../../codegen/dsl/index.ts";

const STATEMENT_START = /(^|[\n;])[ \t]*/;
const FUNCTION = /\(\) *[{(\n]|\bfunction /;
const ANYTHING = /[\s\S]*/;

/** Text with no `}` that starts a line or follows a semicolon. */
const IN_FUNCTION = /([^\n;]|\n+[^}\n;]|\n*;+ ?[^}\n; ])*[\n;]* ?/;

const EXIT = /exit\b[^\n;]*[\n;]\s*/;

/** The start of a command that ends no branch or loop. */
const NO_CLOSER = /[^\s;})fed]|f[^i]|e[^ls]|d[^o]/;

/** It may stand where nothing runs it: after an `exit`, in a function, or behind `false`. */
export function mayNeverRun(userData: Text, command: PatternLike): Condition {
  const end = either(seq(EXIT, NO_CLOSER), /exec [a-z/]|if false\b/);
  const afterEnd = seq(STATEMENT_START, either(seq(end, ANYTHING), EXIT));
  return userData.matches(seq(either(afterEnd, seq(FUNCTION, IN_FUNCTION)), command));
}

const OPENER = either(seq(STATEMENT_START, /(then|do|case)\b/), /(&&|\|\|)\s*[{(]/, FUNCTION);

/** Text with no line that starts with `fi`, `done` or `esac`. */
const IN_BLOCK = /([^\n]|\n+([^fde\n]|f[^i\n]|fi\w|d[^o\n]|do[^n\n]|e[^s\n]))*\n*/;

/** A condition may decide whether it runs: it is in a block, after nested blocks, after `&&`, or after a way out. */
export function mayBeConditional(userData: Text, command: PatternLike): Condition {
  const inBlock = seq(OPENER, IN_BLOCK, command);
  const chained = seq(/(&&|\|\|)[\s\\]*[^\n]*/, command);
  const afterWayOut = seq(/\b(exit|return)([ \t]*[\n;}]| +[^1-9 ])|\bexec [a-z/]/, ANYTHING, command);
  // As one pattern, these two would take a backtracking engine cubic time.
  const mayFollowNesting = all(
    userData.matches(seq(OPENER, ANYTHING, command)),
    userData.matches(seq(OPENER, IN_BLOCK, OPENER)),
  );
  return any(userData.matches(either(inBlock, chained, afterWayOut)), mayFollowNesting);
}

export function mayBeSkipped(userData: Text, command: PatternLike): Condition {
  return any(mayNeverRun(userData, command), mayBeConditional(userData, command));
}
