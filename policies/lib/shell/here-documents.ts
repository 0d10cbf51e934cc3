// Here-documents, whose bodies are text whatever they look like.
//
// A regular language cannot remember a delimiter. So `EOF` is spelt out, and the body of any other delimiter in capitals
// is taken to end at the first line that is one such word. At a delimiter that is not in capitals, matching stops.
// Whatever uses these patterns must ask `mayEndEarly` whether the guess is safe.
import { all, any, divergingFrom, either, optional, repeat, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, Fragment, PatternLike, Text } from "../../../codegen/dsl/index.ts";

const QUOTING = / *['"\\]?/;
const OPENING = seq(/<<-?/, QUOTING);
const REST_OF_LINE = /([\r "'>|][^<\n]*)?\n/;

/** The few words in capitals that are left out to keep the patterns short. Matching stops at them. */
const UNFOLLOWED_WORD = /EO?([_\d][A-Z_\d]*)?/;

/** Any word in capitals but those and `EOF`. */
const OTHER_DELIMITER = /([A-DF-Z_]|E[A-NP-Z]|EO[A-EG-Z]|EOF[A-Z_\d])[A-Z_\d]*/;

function bodyOfEof(restOfLine: PatternLike): Fragment {
  return zeroOrMore(/\t*/, optional(/[^E\t\n]|E[^O\n]|EO[^F\n]|EOF[^\r\n]/, restOfLine), "\n");
}

const BODY_OF_OTHER = /(\t*(([A-Z_][A-Z_\d]*[^A-Z_\d\r\n]|[^A-Z_\t\n]).*|EOF\r?)?\n)*/;

/** From `<<` to the start of any line of the body, and then `ending`. To tell `<<-` apart would double its length. */
function followedTo(ending: (closingLine: Fragment) => PatternLike): Fragment {
  const opened = (delimiter: PatternLike, body: PatternLike): Fragment =>
    seq(delimiter, REST_OF_LINE, body, ending(seq(/\t*/, delimiter)));
  return seq(OPENING, either(opened("EOF", bodyOfEof(/.*/)), opened(OTHER_DELIMITER, BODY_OF_OTHER)));
}

/** From `<<` to the end of the closing line. It is in every pattern that follows a script, some at CEL's limit. */
export const HERE_DOCUMENT = seq(
  followedTo((closingLine) => closingLine),
  /\r?\n/,
);

/** Text on one line that opens no here-document. `<<<` takes a string, and `<< 2` is a shift. */
const PLAIN_TEXT = /([^<\n]|<[^<\n]|<<(<| *[\d$(=]))*/;

const LINES = repeat(seq(PLAIN_TEXT, either(/<?\n/, HERE_DOCUMENT)), 1, Infinity, { lazy: true });

/** From the start of the text to the start of a later line that is in no here-document. */
export const TO_UNQUOTED_LINE = seq(/^/, LINES);

/** A delimiter that is not in capitals, or one with more after it than `REST_OF_LINE` takes. */
const UNFOLLOWED_DELIMITER = either(
  /[a-z]|[A-Z_][A-Z_\d]*([^A-Z_\d\r\n "'>|]|[ "'>|][^<\n]*<)/,
  seq(UNFOLLOWED_WORD, /\b/),
);

const ANY_LINES = /([\s\S]*\n)?/;

/** From the start of the text to the start of a line that is in a here-document, or may be. */
export const TO_QUOTED_LINE = seq(
  /^/,
  optional(LINES),
  PLAIN_TEXT,
  either(
    seq(
      followedTo(() => ""),
      optional(/\t*/, UNFOLLOWED_WORD, /\r?\n/, ANY_LINES),
    ),
    seq(OPENING, UNFOLLOWED_DELIMITER, ANY_LINES),
  ),
);

const LOOSE_OPENING = /<<[-<'"\\ ]*/;
const UNGUESSED_WORD = either("EOF", UNFOLLOWED_WORD);

/** Text on one line with no `<<` before an `OTHER_DELIMITER`, whether or not the shell would read one there. */
const TEXT_WITHOUT_GUESS = zeroOrMore(
  either(
    /[^<\n]|<[^<\n]/,
    seq(LOOSE_OPENING, either(/[^-<'"\\ \nA-Z_]|[A-Z_][A-Z_\d]*[^A-Z_\d\r\n "'>|]/, seq(UNGUESSED_WORD, /[\r "'>|]/))),
  ),
);
const LINES_WITHOUT_GUESS = zeroOrMore(
  TEXT_WITHOUT_GUESS,
  optional(either("<", seq(LOOSE_OPENING, optional(UNGUESSED_WORD)))),
  "\n",
);

/** From the start of the text to the start of any line after the first delimiter whose closing line is guessed. */
const TO_LINE_AFTER_GUESS = seq(
  /^/,
  LINES_WITHOUT_GUESS,
  TEXT_WITHOUT_GUESS,
  LOOSE_OPENING,
  OTHER_DELIMITER,
  /([\r\n "'>|][\s\S]*)?\n/,
);

const CLOSING_LINE = seq(/\t*/, OTHER_DELIMITER, /\r?/);

/**
 * A body that was ended early leaves its true closing line over, with nothing opened since the last word in capitals.
 * So does a nested here-document, whose own closing line is that word.
 */
const SPARE_CLOSING_LINE = seq("\n", CLOSING_LINE, "\n", LINES_WITHOUT_GUESS, CLOSING_LINE, /\n|$/);

/** As in `<<'END OF FILE'`, whose closing line is not one word. */
const LONGER_DELIMITER = seq(/<<-? */, either(/['"][A-Z_\d]+[ >|]/, /['"]?[A-Z_\d]+['"]\w/));

/** It stops at the next `<<EOF`, where the search starts anew, and so stays linear. */
const TEXT_WITHOUT_EOF = seq(
  zeroOrMore(either(/[^<\n]/, seq(/<[<'"\\ ]*/, either(divergingFrom(["EOF"], `<'"\\ \n`), /EOF\w/)))),
  /(<[<'"\\ ]*)?/,
);

/** Without the dash of `<<-`, this closes nothing. */
const INDENTED_EOF = seq("<<", QUOTING, "EOF", REST_OF_LINE, bodyOfEof(TEXT_WITHOUT_EOF), /\t+EOF\r?\n/);

/**
 * The patterns may leave a here-document before the shell does, and take its text for a line that starts with `sought`.
 * This misses an early end only where some `<<WORD` is never closed, so that openings and closings still alternate.
 */
export function mayEndEarly(userData: Text, sought: PatternLike): Condition {
  const guessMayMislead = all(
    userData.matches(either(SPARE_CLOSING_LINE, LONGER_DELIMITER)).named("has_unclear_here_document"),
    userData.matches(seq(TO_LINE_AFTER_GUESS, sought)).named("is_found_after_here_document"),
  );
  return all(userData.contains("<<"), any(guessMayMislead, userData.matches(INDENTED_EOF)));
}
