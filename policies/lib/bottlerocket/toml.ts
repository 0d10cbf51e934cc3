// TOML as a regular language. Matching starts at the top, so that text in a string or a comment is never taken for a
// setting, and stops at a line that it cannot follow, such as a placeholder.
import {
  either,
  HERE,
  noneOf,
  optional,
  seq,
  zeroOrMore,
  type Fragment,
  type PatternLike,
} from "../../../codegen/dsl/index.ts";
import { PLACEHOLDER_STARTS } from "../patterns/placeholders.ts";

const ONE_LINE_STRING = /"([^"\\\n]|\\.)*"|'[^'\n]*'/;

/** On one line, triple quotes pass as three strings. Demanding a newline here keeps the options apart. */
const LONG_STRING = /"""[^"\n]*\n("{0,2}[^"])*"""|'''[^'\n]*\n('{0,2}[^'])*'''/;
const ARRAY = /\[([^[\]]|\[[^[\]]*\])*\]/;
const INLINE_TABLE = /\{([^{}\n]|\{[^{}\n]*\})*\}/;
const LINE_END = /(#[^\n]*)?\n/;

export const BARE_KEY = /[\w-]+/;
export const KEY = either(BARE_KEY, /"[^"\n]*"|'[^'\n]*'/);
export const EQUALS = /[ \t]*=[ \t]*/;

const VALUE = zeroOrMore(either(/[^"'#\n[{]/, ONE_LINE_STRING, LONG_STRING, ARRAY, INLINE_TABLE));
const ENTRY = seq(/([\w.-]|"[^"\n]*"|'[^'\n]*')+[ \t]*=/, VALUE);
const HEADER = /\[[^\n#]*/;
const INDENT = /[ \t]*/;

const ENTRIES = seq(zeroOrMore(INDENT, optional(either(ENTRY, "\r")), LINE_END), INDENT);
export const LINES = seq(zeroOrMore(INDENT, optional(either(ENTRY, HEADER, "\r")), LINE_END), INDENT);

/** A key, bare or in quotes. */
export function named(...names: PatternLike[]): Fragment {
  return seq(/["']?/, either(...names), /["']?/);
}

function dotted(path: readonly PatternLike[]): Fragment {
  return seq(...path.flatMap((step, index) => (index === 0 ? [step] : [".", step])));
}

export function header(...path: PatternLike[]): Fragment {
  return seq(/\[ */, dotted(path), /[ ]*\][ \t\r]*/);
}

/** At the start of any line of the document. */
export function statement(...parts: PatternLike[]): Fragment {
  return seq(/^/, LINES, ...parts);
}

/** An entry under the header of this table. */
export function inTable(path: readonly PatternLike[], ...entry: PatternLike[]): Fragment {
  return statement(header(...path), LINE_END, ENTRIES, HERE, ...entry);
}

/** The same, or the entry as a dotted key, or as the first of an inline table, under any header further up. */
export function setting(path: readonly string[], ...entry: PatternLike[]): Fragment {
  const into = either(".", /[ \t]*=[ \t]*\{[ \t]*/);
  const under = (depth: number): Fragment =>
    seq(
      depth === 0 ? "" : seq(header(...path.slice(0, depth)), LINE_END, ENTRIES),
      ...path.slice(depth).flatMap((step) => [named(step), into]),
    );
  return statement(either(...Array.from({ length: path.length + 1 }, (_, depth) => under(depth))), HERE, ...entry);
}

/** How values of each type start. A string that starts as a placeholder may lose its quotes when it is filled in. */
export const STRING = seq(/["']/, noneOf(PLACEHOLDER_STARTS));
export const NUMBER_OR_BOOLEAN = /([+-]?\d[\d_.]*|true|false)[ \t]*([\r\n#,}]|$)/;
