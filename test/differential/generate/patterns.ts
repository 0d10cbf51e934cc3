import { divergingFrom, either, HERE, noneOf, repeat, seq, type PatternLike } from "../../../codegen/dsl/index.ts";
import type { Pattern } from "../../../codegen/ir/pattern.ts";
import type { Random } from "./random.ts";

const CLASSES = [
  /./,
  /./s,
  /\d/,
  /\w/,
  /\s/,
  /\S/,
  /\W/,
  /[a-z]/,
  /[^a-z]/i,
  /[k-s]/i,
  /[\]^\\-]/,
  /[$({'`]/,
  /[é-🙂]/u,
];
const ANCHORS = [/^/, /$/, /\b/];

export function characterClass(random: Random, word: () => string): PatternLike {
  return random.percent(75) ? random.pick(CLASSES) : noneOf(word());
}

interface Options {
  readonly word: () => string;
  readonly anchors: boolean;
}

/** At most one repeat is unbounded, and of a fixed text or a class: more could take a backtracking engine hours. */
export function randomPattern(random: Random, { word, anchors }: Options): PatternLike {
  let unbounded = 1;
  const lazily = () => ({ lazy: random.percent(25) });
  const atom = () => (random.percent(55) ? word() : characterClass(random, word));
  const part = (depth: number): PatternLike =>
    random.weighted<PatternLike>(
      [6, atom],
      [anchors ? 2 : 0, () => random.pick(ANCHORS)],
      [1, () => random.pick([HERE, /ab/i, divergingFrom([`a${word()}`, `${word()}b`])])],
      [unbounded * 4, () => (unbounded--, repeat(atom(), random.below(3), Infinity, lazily()))],
      [depth * 3, () => seq(...random.several(2, 3, () => part(depth - 1)))],
      [depth * 2, () => either(...random.several(1, 3, () => (random.percent(15) ? "" : part(depth - 1))))],
      [depth * 2, () => bounded(depth - 1)],
    );
  function bounded(depth: number): PatternLike {
    const [outside, least] = [unbounded, random.below(2)];
    unbounded = 0;
    const body = part(depth);
    unbounded = outside;
    return repeat(body, least, least + random.below(3), lazily());
  }
  return part(2);
}

/** A text that the pattern is likely to match. */
export function textFor(random: Random, pattern: Pattern): string {
  switch (pattern.kind) {
    case "text":
      return pattern.text;
    case "set": {
      const isMember = (point: number) => pattern.ranges.some(([low, high]) => low <= point && point <= high);
      const points = [...pattern.ranges.flat(), ...Array.from("a0 -\né🙂", (each) => each.codePointAt(0)!)];
      const fitting = points.filter((point) => isMember(point) !== pattern.negated);
      return fitting.length > 0 ? String.fromCodePoint(random.pick(fitting)).toWellFormed() : "";
    }
    case "sequence":
      return pattern.parts.map((part) => textFor(random, part)).join("");
    case "choice":
      return textFor(random, random.pick(pattern.options));
    case "repeat":
      return random.several(pattern.min, Math.min(pattern.max, 3), () => textFor(random, pattern.body)).join("");
    default:
      return "";
  }
}
