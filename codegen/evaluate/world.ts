import type { Data, Subject } from "../ir/data.ts";
import { isAmong, type NodeOf, type RelatedType } from "../ir/nodes.ts";
import { freeVariables, identityOf, isCondition, memoized, partsWithout, relatedTypes } from "../ir/traverse.ts";
import { compileCondition, compileValue } from "./closures.ts";
import { UNKNOWN, type Closure, type Context, type Neighbour, type Surroundings, type Truth } from "./context.ts";
import { Index, tiesIn } from "./indexes.ts";

/** Says which objects are in one cluster. */
export interface Grouping<Member extends Subject> {
  /** Undefined if it cannot be told. */
  together(subject: Member, other: Member): Truth;
  /** Those of the list that may be with the subject, in order. It spares a call of `together` for each of the others. */
  near?(subject: Member, list: readonly Member[]): readonly Member[];
  /** Equal for subjects that get the same answers about objects of these types. */
  viewpoint(subject: Member, types: readonly RelatedType[]): string;
}

export const ONE_CLUSTER: Omit<Grouping<Subject>, "near"> = { together: () => true, viewpoint: () => "" };

/** With no more candidates than this, running a loop is quicker than looking its outcome up. */
const FEW = 8;

const inputsOf = memoized((loop: NodeOf<"some" | "sum">): Closure<unknown>[] =>
  partsWithout(loop.kind === "some" ? [loop.condition] : [loop.where, loop.term], [loop.item])
    .filter((part) => freeVariables(part).size > 0)
    .map((part) => (isCondition(part) ? compileCondition(part) : compileValue(part))),
);

const tiesOf = memoized((loop: NodeOf<"some" | "sum">) =>
  tiesIn(loop.kind === "some" ? loop.condition : loop.where, loop.item),
);

function getOrSet<Key, Entry>(map: Map<Key, Entry>, key: Key, create: () => Entry): Entry {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Entry;
}

/** The objects that joins range over. */
export class World<Member extends Subject> {
  readonly #byTypes = new Map<number, readonly Member[]>();
  readonly #indexes = new Map<string, Index<Member>>();
  readonly #lists = new Map<string, readonly Data[]>();
  readonly #lastSifted = new Map<readonly Member[], { viewpoint: string; neighbours: readonly Neighbour[] }>();
  readonly #outcomes = new Map<string, unknown>();
  #cluster?: string;

  constructor(
    private readonly members: readonly Member[],
    private readonly grouping: Grouping<Member>,
  ) {}

  /** Lets go of what was worked out for an earlier cluster, if the subject is in another. */
  moveTo(subject: Member): void {
    const cluster = this.grouping.viewpoint(subject, []);
    if (cluster === this.#cluster) return;
    this.#cluster = cluster;
    for (const known of [this.#lists, this.#lastSifted, this.#outcomes]) known.clear();
  }

  around(subject: Member): Surroundings {
    const viewpoints = new Map<number, string>();
    const viewpointOn = (types: readonly RelatedType[]): string =>
      getOrSet(viewpoints, identityOf(types), () => this.grouping.viewpoint(subject, types));
    return {
      neighbours: (of, narrowing) => {
        const lists = narrowing ? this.#candidates(narrowing.loop, narrowing.context) : [this.#of(of)];
        return lists.flatMap((list) => this.#seenBy(subject, viewpointOn(of.types), list));
      },
      objects: (of) => {
        const viewpoint = viewpointOn(of.types);
        return getOrSet(this.#lists, `${identityOf(of.types)} ${viewpoint}`, () =>
          this.#seenBy(subject, viewpoint, this.#of(of)).map(({ object, isCertain }) => (isCertain ? object : UNKNOWN)),
        );
      },
      recall: <Outcome>(loop: NodeOf<"some" | "sum">, context: Context, compute: (context: Context) => Outcome) => {
        // The question does not show which maps are open, so it cannot stand for a resource in which only some are.
        if (context.openMaps || sizeOf(this.#candidates(loop, context)) <= FEW) return compute(context);
        const inputs = inputsOf(loop).map((read) => read(context));
        const question = JSON.stringify([identityOf(loop), viewpointOn(relatedTypes(loop)), context.partial, inputs]);
        return getOrSet(this.#outcomes, question, () => compute(context)) as Outcome;
      },
    };
  }

  /** A cluster's objects come one after another, so a list is sifted about once for each cluster. */
  #seenBy(subject: Member, viewpoint: string, list: readonly Member[]): readonly Neighbour[] {
    if (list.length === 0) return [];
    const last = this.#lastSifted.get(list);
    if (last?.viewpoint === viewpoint) return last.neighbours;
    const neighbours: Neighbour[] = [];
    for (const other of this.grouping.near?.(subject, list) ?? list) {
      const isTogether = this.grouping.together(subject, other);
      if (isTogether !== false) neighbours.push({ object: other.object, isCertain: isTogether === true });
    }
    this.#lastSifted.set(list, { viewpoint, neighbours });
    return neighbours;
  }

  #of({ types }: NodeOf<"related">): readonly Member[] {
    return getOrSet(this.#byTypes, identityOf(types), () =>
      this.members.filter(({ object }) => isAmong(types, object)),
    );
  }

  /** From whichever index narrows the loop most. */
  #candidates(loop: NodeOf<"some" | "sum">, context: Context): (readonly Member[])[] {
    const of = loop.of as NodeOf<"related">;
    const members = this.#of(of);
    if (members.length <= FEW) return [members];
    const indexes = tiesOf(loop).map((tie) =>
      getOrSet(this.#indexes, `${identityOf(of.types)} ${identityOf(tie)}`, () => new Index(tie, loop.item, members)),
    );
    const options = indexes.map((index) => index.lookUp(context) ?? [members]);
    return options.reduce((best, option) => (sizeOf(option) < sizeOf(best) ? option : best), [members]);
  }
}

function sizeOf(lists: readonly (readonly unknown[])[]): number {
  return lists.reduce((total, list) => total + list.length, 0);
}
