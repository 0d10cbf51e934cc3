// Reads a JavaScript regular expression into a pattern tree, and refuses what some engine would.
import { RegExpParser, type AST } from "@eslint-community/regexpp";
import { sequence, type CharacterSet, type Pattern, type Range } from "../ir/pattern.ts";

const LAST_CODE_POINT = 0x10ffff;
const CASE_DISTANCE = 32;

const span = (low: string, high = low): Range => [low.charCodeAt(0), high.charCodeAt(0)];

export const WORD_CHARACTERS = [span("0", "9"), span("A", "Z"), span("_"), span("a", "z")];

/** RE2's meanings: JavaScript's own `\s` is wider. */
const CLASS_ESCAPES = {
  digit: [span("0", "9")],
  word: WORD_CHARACTERS,
  space: [span("\t", "\n"), span("\f", "\r"), span(" ")],
};

const parser = new RegExpParser();

export function parseRegex(regex: RegExp): Pattern {
  const refuse = (what: string): never => {
    throw new Error(`the pattern ${String(regex)} uses ${what}, which not every engine has`);
  };
  if (/[^isu]/.test(regex.flags)) refuse("a flag other than i, s and u");

  const set = (ranges: readonly Range[], negated: boolean): CharacterSet =>
    characterSet(regex.ignoreCase ? [...ranges, ...ranges.flatMap(otherCase)] : ranges, negated);

  function rangesOf(member: AST.CharacterClassElement | AST.CharacterSet): readonly Range[] {
    if (member.type === "Character") return [[member.value, member.value]];
    if (member.type === "CharacterClassRange") return [[member.min.value, member.max.value]];
    if (member.type !== "CharacterSet" || member.kind === "property" || member.kind === "any")
      return refuse(member.raw);
    return member.negate ? complement(CLASS_ESCAPES[member.kind]) : CLASS_ESCAPES[member.kind];
  }

  function readAlternatives(alternatives: readonly AST.Alternative[]): Pattern {
    return choice(alternatives.map(({ elements }) => sequence(elements.map(read))));
  }

  function read(element: AST.Element): Pattern {
    switch (element.type) {
      case "Character": {
        const text = String.fromCodePoint(element.value);
        return regex.ignoreCase && /[a-z]/i.test(text) ? set(rangesOf(element), false) : { kind: "text", text };
      }
      case "CharacterClass":
        return set(element.elements.flatMap(rangesOf), element.negate);
      case "CharacterSet":
        return element.kind === "any" ? set(regex.dotAll ? [] : [span("\n")], true) : set(rangesOf(element), false);
      case "Group":
        return element.modifiers ? refuse("inline flags") : readAlternatives(element.alternatives);
      case "CapturingGroup":
        return readAlternatives(element.alternatives);
      case "Quantifier":
        return {
          kind: "repeat",
          body: read(element.element),
          min: element.min,
          max: element.max,
          lazy: !element.greedy,
        };
      case "Assertion":
        if (element.kind === "start" || element.kind === "end") return { kind: "anchor", at: element.kind };
        if (element.kind === "word") return element.negate ? refuse("\\B") : { kind: "anchor", at: "wordBoundary" };
        return refuse(`a ${element.kind}`);
      case "Backreference":
        return refuse("a backreference");
      case "ExpressionCharacterClass":
        return refuse("set operations");
    }
  }

  const { source, unicode } = regex;
  return readAlternatives(parser.parsePattern(source, 0, source.length, { unicode }).alternatives);
}

export function choice(options: readonly Pattern[]): Pattern {
  const flat = options.flatMap((option) => (option.kind === "choice" ? option.options : [option]));
  return flat.length > 1 ? { kind: "choice", options: flat } : (flat[0] ?? characterSet([], false));
}

/** In the one form that prints shortest: sorted, merged, and negated if it reaches the last code point. */
export function characterSet(ranges: readonly Range[], negated: boolean): CharacterSet {
  const merged: [number, number][] = [];
  for (const [low, high] of ranges.toSorted(([left], [right]) => left - right)) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged.at(-1)?.[1] === LAST_CODE_POINT
    ? { kind: "set", ranges: complement(merged), negated: !negated }
    : { kind: "set", ranges: merged, negated };
}

export function complement(sorted: readonly Range[]): Range[] {
  const lows = [0, ...sorted.map(([, high]) => high + 1)];
  const gaps = lows.map((low, index): Range => [low, (sorted[index]?.[0] ?? LAST_CODE_POINT + 1) - 1]);
  return gaps.filter(([low, high]) => low <= high);
}

/** ASCII only, because the engines fold other letters differently. */
function otherCase([low, high]: Range): Range[] {
  const shifted = ([first, last]: Range, by: number): Range => [Math.max(low, first) + by, Math.min(high, last) + by];
  const ranges = [shifted(span("A", "Z"), CASE_DISTANCE), shifted(span("a", "z"), -CASE_DISTANCE)];
  return ranges.filter(([first, last]) => first <= last);
}
