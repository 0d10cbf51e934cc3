import { sequence, matchesEmptyText, partsOf, usesKind, type Pattern, type Range } from "../ir/pattern.ts";
import { memoized } from "../ir/traverse.ts";
import { characterSet, choice, parseRegex } from "./regex-literal.ts";

/** Built on first use: a run pays only for the rules it needs, and a mistake is reported with its rule. */
export interface Fragment {
  readonly build: () => Pattern;
}

/** A string is literal text. In a regular expression `.` is all but a newline, and `\s`, `\w` and `i` are ASCII. */
export type PatternLike = string | RegExp | Fragment;

/** RE2 refuses more, and multiplies nested counts. */
const MOST_REPEATS = 1000;

const buildOnce = memoized((fragment: Fragment) => fragment.build());

/** By their text, because a literal in a function is a new object at each call. */
const parsed = new Map<string, Pattern>();

function toTree(source: PatternLike): Pattern {
  if (typeof source === "string") return { kind: "text", text: source };
  if ("build" in source) return buildOnce(source);
  const text = `${source.source}/${source.flags}`;
  let pattern = parsed.get(text);
  if (!pattern) parsed.set(text, (pattern = parseRegex(source)));
  return pattern;
}

const repeatCount: (pattern: Pattern) => number = memoized((pattern: Pattern) => {
  const own = pattern.kind === "repeat" ? Math.max(1, pattern.max === Infinity ? pattern.min : pattern.max) : 1;
  return own * Math.max(1, ...partsOf(pattern).map(repeatCount));
});

export function toPattern(source: PatternLike): Pattern {
  const pattern = toTree(source);
  if (repeatCount(pattern) > MOST_REPEATS) {
    throw new Error(`a pattern repeats a part more than ${MOST_REPEATS} times, which RE2 refuses`);
  }
  return pattern;
}

/** Gives the node a pattern that is built when it is first read: a check runs few of the patterns that it could. */
export function withPattern<Node extends object>(
  node: Node,
  source: PatternLike,
): Node & { readonly pattern: Pattern } {
  let pattern: Pattern | undefined;
  return Object.defineProperty(node, "pattern", {
    enumerable: true,
    get: () => (pattern ??= toPattern(source)),
  }) as never;
}

/** The same pattern, if `findAll` can take it. */
export function findable(source: PatternLike): Fragment {
  const build = (): Pattern => {
    const pattern = toTree(source);
    if (!matchesEmptyText(pattern) && !usesKind(pattern, "anchor")) return pattern;
    throw new Error("engines disagree on findAll() with a pattern that is anchored or can match the empty text");
  };
  return { build };
}

/** The parts, one after another. */
export function seq(...parts: PatternLike[]): Fragment {
  return { build: () => sequence(parts.map(toTree)) };
}

/** One of the options. Inside a repeat, no two may match the same text, or backtracking engines take exponential time. */
export function either(...options: PatternLike[]): Fragment {
  return { build: () => choice(options.map(toTree)) };
}

export function repeat(body: PatternLike, min: number, max: number, { lazy = false } = {}): Fragment {
  return { build: () => ({ kind: "repeat", body: toTree(body), min, max, lazy }) };
}

export function optional(...parts: PatternLike[]): Fragment {
  return repeat(seq(...parts), 0, 1);
}

export function zeroOrMore(...parts: PatternLike[]): Fragment {
  return repeat(seq(...parts), 0, Infinity);
}

export function oneOrMore(...parts: PatternLike[]): Fragment {
  return repeat(seq(...parts), 1, Infinity);
}

/** All of the text, from its start to its end. */
export function whole(...parts: PatternLike[]): Fragment {
  return seq(/^/, ...parts, /$/);
}

/** Any one character but these. */
export function noneOf(characters: string): Fragment {
  const ranges = Array.from(characters, (character): Range => {
    const point = character.codePointAt(0) ?? 0;
    return [point, point];
  });
  return { build: () => characterSet(ranges, true) };
}

/**
 * Stands in for a negative lookahead, which RE2 lacks: it consumes text up to and including the first character that
 * shows the text to start with none of the prefixes. That character is never one of `stops`.
 */
export function divergingFrom(prefixes: readonly string[], stops = ""): Fragment {
  const split = prefixes.map((prefix) => Array.from(prefix));
  const firsts = [...new Set(split.map(([first = ""]) => first))];
  const deeper = firsts.flatMap((first) => {
    const rests = split.filter(([head]) => head === first).map((prefix) => prefix.slice(1).join(""));
    return rests.includes("") ? [] : [seq(first, divergingFrom(rests, stops))];
  });
  return either(noneOf(firsts.join("") + stops), ...deeper);
}

/** Matches nothing. The checker shows a finding at this place in the text. */
export const HERE: Fragment = { build: () => ({ kind: "mark" }) };

export const HOLE: Fragment = { build: () => ({ kind: "hole" }) };
