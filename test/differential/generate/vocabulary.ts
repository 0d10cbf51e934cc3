import type { PatternLike } from "../../../codegen/dsl/index.ts";
import { toPattern } from "../../../codegen/dsl/patterns.ts";
import { matchesEmptyText } from "../../../codegen/ir/pattern.ts";
import { AWKWARD, EDGES, NUMBERS, PLAIN } from "./awkward.ts";
import { randomPattern, textFor } from "./patterns.ts";
import type { Random } from "./random.ts";

export type Grammar = keyof typeof EDGES;
export const GRAMMARS = Object.keys(EDGES) as Grammar[];

/** The few values that one round's rules and documents share, so that conditions come out both ways. */
export class Vocabulary {
  readonly words: string[];
  readonly numbers: number[];
  readonly amounts: Record<Grammar, string[]>;
  readonly patterns: PatternLike[];
  /** Those that findAll takes. */
  readonly findable: PatternLike[];
  readonly #matching: string[];

  constructor(readonly random: Random) {
    this.words = [random.pick(PLAIN), ...random.several(4, 4, () => this.awkward())];
    this.numbers = [1, 2, ...random.sample(NUMBERS, 4)];
    const amounts = GRAMMARS.map((grammar) => [grammar, random.sample(EDGES[grammar], 8)]);
    this.amounts = Object.fromEntries(amounts);
    const pattern = (anchors: boolean) => randomPattern(random, { word: () => this.word(), anchors });
    this.patterns = random.several(6, 6, () => pattern(true));
    this.findable = [/\w+/, ...random.several(4, 4, () => pattern(false))].filter(
      (source) => !matchesEmptyText(toPattern(source)),
    );
    this.#matching = [...this.patterns, ...this.findable].map((source) => textFor(random, toPattern(source)));
  }

  /** A fresh text, which documents do not share. */
  awkward(): string {
    const { random } = this;
    return random.several(1, random.pick([1, 1, 3]), () => random.pick(random.pick([PLAIN, ...AWKWARD]))).join("");
  }

  word(): string {
    return this.random.percent(4) ? "" : this.random.pick(this.words);
  }

  text(): string {
    const piece = () => (this.random.percent(50) ? this.word() : this.random.pick(this.#matching));
    return this.random.weighted(
      [100, () => this.word()],
      [90, () => this.random.several(1, 3, piece).join("")],
      [9, () => this.awkward()],
      [1, () => this.random.several(300, 600, piece).join("")],
    );
  }
}
