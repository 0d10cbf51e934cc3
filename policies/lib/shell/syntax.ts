// The shell's words, quotes, comments, continued lines and here-documents, as regular languages.
//
// These patterns find a command that is really run. Where they cannot follow a script they stop matching, which
// loses a finding but invents none, provided that `mayQuoteCommand` is false.
// To argue that something is absent, use the lenient patterns of ../patterns/lines.ts.
// CRLF counts as a newline: Karpenter strips carriage returns, and cloud-init converts them.
// No two options of a repeated part match the same text, so that backtracking engines stay linear.
import { all, any, either, oneOrMore, optional, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, Fragment, PatternLike, Text } from "../../../codegen/dsl/index.ts";
import { HERE_DOCUMENT, mayEndEarly, TO_QUOTED_LINE } from "./here-documents.ts";

export const NEWLINE = /\r?\n/;
export const CONTINUATION = /\\\r?\n/;
export const COMMENT = /#[^\n]*/;
export const OPTIONAL_QUOTE = /['"]?/;

const ESCAPED = /\\[^\r\n]/;

export const BLANK = either(/[ \t]/, CONTINUATION);

/** What parts two words of one command. A continuation alone does not: it joins them. */
export const GAP = seq(zeroOrMore(CONTINUATION), /[ \t]/, zeroOrMore(BLANK));

/** A substitution, an array or a subshell, whose quotes and blanks are its own. */
const PARENTHESES = /\(([^()]|\([^()]*\))*\)/;

/** The same in a command that is only skipped, where a quoted parenthesis must not lead us astray. */
const SKIPPED_PARENTHESES = /\(([^()'"\\#]|\\[\s\S]|'[^']*'|"[^"]*"|\([^()]*\))*\)/;

function openDoubleQuote(parentheses: RegExp): Fragment {
  return seq('"', zeroOrMore(either(/\$*([^"\\$(]|\\[\s\S])|\(/, seq(/\$+/, parentheses))));
}

/** A single quote after a backslash would end `'…'` but not `$'…'`, so it is not followed. */
function enclosed(parentheses: RegExp): Fragment {
  return either(/'([^']*[^'\\])?'/, seq(openDoubleQuote(parentheses), /\$*"/), parentheses);
}

/** An opening double quote and any amount of what follows it, short of the closing one and outside any `$(…)`. */
export const OPEN_DOUBLE_QUOTE = openDoubleQuote(PARENTHESES);

const PLAIN = /[^ \t\r\n'"\\;&|<>()`#]/;

/** A `#` starts a comment only at the start of a word. */
const PIECE = seq(either(PLAIN, ESCAPED, enclosed(PARENTHESES), /`[^`]*`/), /#*/);

/** One argument, with all its quoting. */
export const WORD = seq(oneOrMore(PIECE), zeroOrMore(CONTINUATION, oneOrMore(PLAIN)));

export const WORDS = zeroOrMore(GAP, WORD);

/** An argument that does not start with a dash, in quotes or out. */
export const OPERAND = seq(
  either(/[^\s'"\\;&|<>()`#-]|'([^'-][^']*)?'|"([^"\\-]([^"\\]|\\[\s\S])*)?"/, ESCAPED),
  zeroOrMore(PIECE),
);

/** From the start of a word to a place in it that is outside quotes. */
export const WITHIN_WORD = zeroOrMore(PIECE);

/** From the start of a word to any place in it, in quotes or out. */
export const ANYWHERE_IN_WORD = seq(WITHIN_WORD, optional(either(/'[^']*/, OPEN_DOUBLE_QUOTE)));

/** Nothing but redirections is left of the command. */
export const COMMAND_END = seq(
  zeroOrMore(/[ \t]+[\d&]?>[>&]?[ \t]*[^\s;&|>]+/),
  either(seq(zeroOrMore(BLANK), /[\r\n;|)]|&[&\s]|$/), seq(GAP, "#")),
);

/** Of a command that is only skipped: one blank, sign or quoted text, and the letters after it. */
const SKIPPED_TOKEN = either(
  seq(BLANK, /([\w:-][\w:#-]*)?/),
  seq(
    either(/[^\w \t\n'"\\;&|<()#:-]|(<<)?<[^<\n'"\\(]/, ESCAPED, seq(/(<<<|<)?/, enclosed(SKIPPED_PARENTHESES))),
    /[\w:#-]*/,
  ),
);

/** A line that starts with a name and a colon is a YAML key or a MIME header: the script is over. */
const STATEMENT = either(
  seq(COMMENT, "\n"),
  seq(/([\w-]|::)*|:/, zeroOrMore(SKIPPED_TOKEN), either(/[\n;&|)]/, seq(BLANK, COMMENT, "\n"), HERE_DOCUMENT)),
);

const SHELL_PART_TYPE = /[Cc]ontent-[Tt]ype: *text\/(x-shellscript|cloud-boothook)/;
const SHELL_PART_HEADERS = seq("\n", SHELL_PART_TYPE, /[^\n]*\n([^\r\n]+\r?\n){0,8}\r?\n/);

/** What looks like the start of a script may be only the text of a here-document, so no command is certain. */
function mayQuoteScriptPart(userData: Text): Condition {
  return all(userData.contains("<<"), userData.matches(seq(TO_QUOTED_LINE, SHELL_PART_TYPE)));
}

/** A command of this name that the patterns find may be only the text of a here-document. */
export function mayQuoteCommand(userData: Text, name: PatternLike): Condition {
  return any(mayEndEarly(userData, seq(/.*/, name)), mayQuoteScriptPart(userData));
}

/** Keywords, assignments and commands that run the word after them. `bash -n` and `sudo -l` do not. */
const WRAPPERS = zeroOrMore(
  either(
    /\( */,
    seq(
      /[{!.]|if|then|elif|else|do|until|time|exec|nohup|source|\w+=[\w.:/-]*|(\/[a-z/]+\/)?(sudo|env|(ba)?sh)( -[EHeiux]+)*/,
      / +/,
    ),
  ),
);

/** Up to the name of a command in a shell script: all of the user data, or a shell part of a MIME document. */
export const COMMAND_START = seq(either(/^/, SHELL_PART_HEADERS), zeroOrMore(STATEMENT), zeroOrMore(BLANK), WRAPPERS);

/** Up to an item of `runcmd` or `bootcmd`. Each item may start a script, so the count keeps the search linear. */
const COMMAND_LIST_ITEM = /\n(run|boot)cmd:.*\n(([ #\r-].*)?\n){0,60}? *- /;

/**
 * Up to the name of a command in a shell script or in a cloud-config list.
 * YAML may join the following lines to such a command, so where it seems to end proves nothing.
 */
export const ANY_COMMAND_START = seq(
  either(
    seq(either(/^/, SHELL_PART_HEADERS, seq(COMMAND_LIST_ITEM, /\|[-+]?\r?\n/)), zeroOrMore(STATEMENT)),
    COMMAND_LIST_ITEM,
  ),
  zeroOrMore(BLANK),
  WRAPPERS,
);

/** The text as one whole word, bare or in quotes. */
export function literalWord(text: string): Fragment {
  return either(text, `"${text}"`, `'${text}'`);
}

/** The end of a line, after any blanks and comment. */
export const LINE_END = seq(optional(GAP, optional(COMMENT)), NEWLINE);
