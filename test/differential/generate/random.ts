import { createHash } from "node:crypto";

/** A stream of choices that depends on its seed alone. */
export class Random {
  #block = Buffer.alloc(0);
  #blocks = 0;
  #offset = 0;

  constructor(readonly seed: string) {}

  below(bound: number): number {
    if (this.#offset === this.#block.length) {
      this.#block = createHash("shake256", { outputLength: 4096 }).update(`${this.seed} ${this.#blocks++}`).digest();
      this.#offset = 0;
    }
    this.#offset += 4;
    return this.#block.readUInt32LE(this.#offset - 4) % bound;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  maybe<Made>(chance: number, make: () => Made): Made | undefined {
    return this.percent(chance) ? make() : undefined;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** The result of one of the makers, each as likely as its weight. */
  weighted<Result>(...makers: (readonly [weight: number, make: () => Result])[]): Result {
    let rest = this.below(makers.reduce((total, [weight]) => total + weight, 0));
    return makers.find(([weight]) => (rest -= weight) < 0)![1]();
  }

  several<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }

  /** So many of the items, none twice. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    return Array.from({ length: Math.min(count, rest.length) }, () => rest.splice(this.below(rest.length), 1)[0]!);
  }
}
