// Here-documents, whose bodies are text whatever they look like.
//
// A regular language cannot remember a delimiter, so the usual ones are spelt out. At any other, matching stops.
import { divergingFrom, either, optional, repeat, seq, zeroOrMore } from "../../codegen/dsl/index.ts";
import type { Fragment, PatternLike } from "../../codegen/dsl/index.ts";
import { otherWord } from "./other-word.ts";

/** Each one lengthens every pattern that follows a script, and the longest are near CEL's limit. */
const DELIMITERS = ["EOF", "EOT"];

/** After `<<-`, which strips tabs from the start of each line. */
const INDENTED_DELIMITER = "EOF";

const QUOTING = / *['"\\]?/;
const REST_OF_LINE = /([\r "'>|][^<\n]*)?\n/;

/** From `<<` to the start of any line of the body, and then `ending`. */
function followedTo(ending: (closingLine: Fragment) => PatternLike): Fragment {
  const opened = (delimiter: string, indent = seq()): Fragment => {
    const otherLine = seq(either(divergingFrom([delimiter], "\t\n"), seq(delimiter, /[^\r\n]/)), /.*/);
    return seq(delimiter, REST_OF_LINE, zeroOrMore(/\t*/, optional(otherLine), "\n"), ending(seq(indent, delimiter)));
  };
  return seq(
    "<<",
    either(
      seq(QUOTING, either(...DELIMITERS.map((delimiter) => opened(delimiter)))),
      seq("-", QUOTING, opened(INDENTED_DELIMITER, seq(/\t*/))),
    ),
  );
}

/** From `<<` to the end of the closing line. */
export const HERE_DOCUMENT = seq(
  followedTo((closingLine) => closingLine),
  /\r?\n/,
);

/** Text on one line that opens no here-document. `<<<` takes a string, and `<< 2` is a shift. */
const PLAIN_TEXT = /([^<\n]|<[^<\n]|<<(<| *[\d$(=]))*/;

const LINES = repeat(seq(PLAIN_TEXT, either(/<?\n/, HERE_DOCUMENT)), 1, Infinity, { lazy: true });

/** From the start of the text to the start of a later line that is certainly in no here-document. */
export const TO_UNQUOTED_LINE = seq(/^/, LINES);

/** From the start of the text to the start of a line that is in a here-document, or may be. */
export const TO_QUOTED_LINE = seq(
  /^/,
  optional(LINES),
  PLAIN_TEXT,
  either(
    followedTo(() => ""),
    seq(
      "<<",
      either(
        seq(QUOTING, otherWord(DELIMITERS, /[A-Za-z_]/, /[\w.-]/)),
        seq("-", QUOTING, otherWord([INDENTED_DELIMITER], /[A-Za-z_]/, /[\w.-]/)),
      ),
      /([\s\S]*\n)?/,
    ),
  ),
);
