// Works out which words a text must hold to match a pattern. Looking for a word costs far less than compiling a
// pattern, let alone running one.
import type { Pattern } from "../ir/pattern.ts";
import { printRegex } from "../ir/regex.ts";
import { memoized } from "../ir/traverse.ts";

/** A word that must occur, or a combination of such demands. */
export type Mention = string | { readonly kind: "all" | "any"; readonly parts: readonly Mention[] };

export const NOTHING_NEEDED: Mention = { kind: "all", parts: [] };
export const IMPOSSIBLE: Mention = { kind: "any", parts: [] };

/** A shorter one is in nearly every text. */
const SHORTEST_WORD = 3;

/** Past this, looking for the words is no longer cheap. */
const MOST_WORDS = 40;

export const LONGEST_CHEAP_PATTERN = 60;

const keyOf = (mention: Mention): string => JSON.stringify(mention);

function wordCount(mention: Mention): number {
  return typeof mention === "string" ? 1 : mention.parts.reduce((count, part) => count + wordCount(part), 0);
}

/** Whatever meets the first also meets the second. It may miss cases. */
function implies(strong: Mention, weak: Mention): boolean {
  if (typeof strong !== "string" && strong.kind === "any") return strong.parts.every((part) => implies(part, weak));
  if (typeof weak !== "string" && weak.kind === "all") return weak.parts.every((part) => implies(strong, part));
  if (typeof weak !== "string" && weak.parts.some((part) => implies(strong, part))) return true;
  if (typeof strong !== "string") return strong.parts.some((part) => implies(part, weak));
  return typeof weak === "string" && strong.includes(weak);
}

export function isMetBy(text: string, mention: Mention): boolean {
  return implies(text, mention);
}

function partsAs(kind: "all" | "any", mention: Mention): readonly Mention[] {
  return typeof mention !== "string" && mention.kind === kind ? mention.parts : [mention];
}

function joined(kind: "all" | "any", mentions: readonly Mention[]): Mention {
  const absorbs = (one: Mention, other: Mention): boolean =>
    kind === "all" ? implies(one, other) : implies(other, one);
  let parts: Mention[] = [];
  for (const part of mentions.flatMap((mention) => partsAs(kind, mention))) {
    if (!parts.some((kept) => absorbs(kept, part))) parts = [...parts.filter((kept) => !absorbs(part, kept)), part];
  }
  return parts.length === 1 ? (parts[0] as Mention) : { kind, parts };
}

/** If they are too many it keeps the shortest demands, which is weaker and still true. */
export function allOf(mentions: readonly Mention[]): Mention {
  const whole = joined("all", mentions);
  if (wordCount(whole) <= MOST_WORDS) return whole;
  const shortFirst = partsAs("all", whole).toSorted((left, right) => wordCount(left) - wordCount(right));
  return allOf(shortFirst.slice(0, -1));
}

export function anyOf(mentions: readonly Mention[]): Mention {
  const [first = [], ...others] = mentions.map((mention) => partsAs("all", mention));
  const common = first.filter((part) => others.every((parts) => parts.map(keyOf).includes(keyOf(part))));
  const isOwn = (part: Mention): boolean => !common.map(keyOf).includes(keyOf(part));
  const options = mentions.map((mention) => joined("all", partsAs("all", mention).filter(isOwn)));
  return allOf([...common, joined("any", options)]);
}

/** Its longest run of characters that JSON, and every language that we write, leaves as they are. */
export function mentionOf(text: string): Mention {
  const [longest = ""] = text.split(/[^\w ./:@=,-]/).sort((left, right) => right.length - left.length);
  return longest.length < SHORTEST_WORD ? NOTHING_NEEDED : longest;
}

export const mentionsToMatch: (pattern: Pattern) => Mention = memoized((pattern: Pattern): Mention => {
  switch (pattern.kind) {
    case "text":
      return mentionOf(pattern.text);
    case "sequence":
      return allOf(pattern.parts.map(mentionsToMatch));
    case "choice":
      return anyOf(pattern.options.map(mentionsToMatch));
    case "repeat":
      return pattern.min > 0 ? mentionsToMatch(pattern.body) : NOTHING_NEEDED;
    case "set":
    case "anchor":
    case "mark":
    case "hole":
      return NOTHING_NEEDED;
  }
});

export const lengthOf: (pattern: Pattern) => number = memoized(
  (pattern: Pattern) => printRegex(pattern, { syntax: "re2" }).length,
);

/** The longest few words that every match holds, if the pattern is long enough to be worth putting off. */
export function wordsToTryFirst(pattern: Pattern): string[] {
  if (lengthOf(pattern) <= LONGEST_CHEAP_PATTERN) return [];
  const words = partsAs("all", mentionsToMatch(pattern)).filter((part) => typeof part === "string");
  return words.sort((left, right) => right.length - left.length).slice(0, 2);
}
