// The shell's words, quotes, comments, continued lines and here-documents, as regular languages.
//
// These patterns find a command that is really run. Where they cannot follow a script they stop matching, which
// loses a finding but invents none. To argue that something is absent, use the lenient patterns of mentions.ts.
// CRLF counts as a newline: Karpenter strips carriage returns, and cloud-init converts them.
// No two options of a repeated part match the same text, so that backtracking engines stay linear.
import { either, oneOrMore, optional, seq, zeroOrMore } from "../../codegen/dsl/index.ts";
import type { Fragment, PatternLike } from "../../codegen/dsl/index.ts";

export const NEWLINE = /\r?\n/;
export const CONTINUATION = /\\\r?\n/;
export const COMMENT = /#[^\n]*/;
export const ESCAPED = /\\[^\r\n]/;
export const SINGLE_QUOTED = /'[^']*'/;
export const OPTIONAL_QUOTE = /['"]?/;

export const BLANK = either(/[ \t]/, CONTINUATION);

/** What parts two words of one command. A continuation alone does not: it joins them. */
export const GAP = seq(zeroOrMore(CONTINUATION), /[ \t]/, zeroOrMore(BLANK));

/** The body of `$(…)`, whose quotes and blanks are its own. */
export const PARENTHESES = /\(([^()]|\([^()]*\))*\)/;
export const DOUBLE_QUOTED_BODY = zeroOrMore(either(/[^"\\(]|\\[\s\S]/, PARENTHESES));
const QUOTED_PIECE = either(ESCAPED, SINGLE_QUOTED, seq('"', DOUBLE_QUOTED_BODY, '"'), /`[^`]*`/);

/** The rest of a word that has begun. */
export const WORD_TAIL = zeroOrMore(zeroOrMore(CONTINUATION), either(/[^\s'"\\;&|<>()`]/, QUOTED_PIECE, PARENTHESES));

/** One argument, with all its quoting. */
export const WORD = seq(either(/[^\s'"\\;&|<>()`#]/, QUOTED_PIECE), WORD_TAIL);

/** An argument that does not start with a dash, in quotes or out. */
export const OPERAND = seq(
  either(/[^\s'"\\;&|<>()`#-]|'([^'-][^']*)?'|"([^"\\-]([^"\\]|\\[\s\S])*)?"/, ESCAPED),
  WORD_TAIL,
);

export const WORDS = zeroOrMore(GAP, WORD);

/** Nothing but redirections is left of the command. */
export const COMMAND_END = seq(
  zeroOrMore(/[ \t]+[\d&]?>[>&]?[ \t]*[^\s;&|>]+/),
  either(seq(zeroOrMore(BLANK), /[\r\n;|)]|&[&\s]|$/), seq(GAP, "#")),
);

/** A piece of a word in a command that is only skipped: there, quotes need only pair up. */
function skippedPiece(plain: PatternLike): Fragment {
  return either(plain, ESCAPED, /(<<)?<[^<\r\n'"\\]|(<<<|<)?('[^']*'|"([^"\\]|\\[\s\S])*")/);
}

const SKIPPED_WORD = seq(skippedPiece(/[^\s'"\\;&|<()#]/), zeroOrMore(skippedPiece(/[^\s'"\\;&|<()]/)));

/** A first word that ends in a colon is a YAML key or a MIME header: the script is over. */
const FIRST_WORD = either(oneOrMore(skippedPiece(/[^\s'"\\;&|<()#:]#*|:+[^\s'"\\;&|<()#:]/)), ":");

/** A regular language cannot remember a delimiter, so the body ends at the first line that is one upper-case word. */
const HERE_DOCUMENT = seq(
  /<<-?[ \t]*['"\\]?[A-Z_][^\n]*\n/,
  zeroOrMore(/\t*(([A-Z_][A-Z_\d]*[^A-Z_\d\r\n]|[^A-Z_\t\r\n])[^\n]*|\r)?\n/),
  /\t*[A-Z_][A-Z_\d]*\r?\n/,
);

const SEPARATOR = /\r?\n|[;&|()]/;
const COMMENT_LINE = seq(COMMENT, "\n");

const STATEMENT = seq(
  zeroOrMore(BLANK),
  either(
    COMMENT_LINE,
    SEPARATOR,
    seq(
      FIRST_WORD,
      zeroOrMore(oneOrMore(BLANK), SKIPPED_WORD),
      either(seq(zeroOrMore(BLANK), either(SEPARATOR, HERE_DOCUMENT)), seq(oneOrMore(BLANK), COMMENT_LINE)),
    ),
  ),
);

const SHELL_PART_HEADERS =
  /\n[Cc]ontent-[Tt]ype: *text\/(x-shellscript|cloud-boothook)[^\n]*\n([^\r\n]+\r?\n){0,8}\r?\n/;

/** Keywords, assignments and commands that run the word after them. */
const WRAPPERS = zeroOrMore(
  /[{!.]|if|then|elif|else|do|while|until|time|exec|nohup|source|(\/[a-z/]+\/)?(sudo|env|bash|sh)( +-\w+)*|\w+=[\w.:/-]*/,
  /[ \t]+/,
);

/** Up to the name of a command in a shell script: all of the user data, or a shell part of a MIME document. */
export const COMMAND_START = seq(either(/^/, SHELL_PART_HEADERS), zeroOrMore(STATEMENT), zeroOrMore(BLANK), WRAPPERS);

/**
 * The same, or a command in a cloud-config list such as `runcmd`.
 * YAML may join the following lines to such a command, so where it seems to end proves nothing.
 */
export const ANY_COMMAND_START = seq(
  either(seq(either(/^/, SHELL_PART_HEADERS, /\n *- \|[-+]?\r?\n/), zeroOrMore(STATEMENT)), /\n *- /),
  zeroOrMore(BLANK),
  WRAPPERS,
);

/** The text as one whole word, bare or in quotes. */
export function literalWord(text: string): Fragment {
  return either(text, `"${text}"`, `'${text}'`);
}

/** The end of a line, after any blanks and comment. */
export const LINE_END = seq(optional(GAP, optional(COMMENT)), NEWLINE);
