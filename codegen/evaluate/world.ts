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
  /** Equal for subjects that get the same answers about cluster-wide objects or, if asked, about namespaced ones too. */
  viewpoint(subject: Member, isOnNamespaced?: boolean): string;
}

export const ONE_CLUSTER: Omit<Grouping<Subject>, "near"> = { together: () => true, viewpoint: () => "" };

/** With no more candidates than this, running a loop is quicker than looking its outcome up. */
const FEW = 8;

const inputsOf = memoized((loop: NodeOf<"some" | "sum">): Closure<unknown>[] =>
  partsWithout(loop.kind === "some" ? [loop.condition] : [loop.where, loop.term], [loop.item])
    .filter((part) => freeVariables(part).size > 0)
    .map((part) => (isCondition(part) ? compileCondition(part) : compileValue(part))),
);

function getOrSet<Key, Entry>(map: Map<Key, Entry>, key: Key, create: () => Entry): Entry {
  let entry = map.get(key);
  if (entry === undefined && !map.has(key)) map.set(key, (entry = create()));
  return entry as Entry;
}

/** What is derived from a list, for each viewpoint on it. */
type Views<Member, Entry> = Map<readonly Member[], Map<string, Entry>>;

function viewOf<Member, Entry>(
  views: Views<Member, Entry>,
  list: readonly Member[],
  viewpoint: string,
  create: () => Entry,
): Entry {
  return getOrSet(
    getOrSet(views, list, () => new Map()),
    viewpoint,
    create,
  );
}

/** The objects that joins range over. */
export class World<Member extends Subject> {
  readonly #byTypes = new Map<number, readonly Member[]>();
  readonly #indexes = new Map<string, Index<Member>>();
  readonly #objects: Views<Member, readonly Data[]> = new Map();
  readonly #neighbours: Views<Member, readonly Neighbour[]> = new Map();
  readonly #outcomes = new Map<string, unknown>();
  #cluster?: string;

  constructor(
    private readonly members: readonly Member[],
    private readonly grouping: Grouping<Member>,
  ) {}

  /** Starts a batch, and lets go of what only an earlier batch, or an earlier cluster, needed. */
  moveTo(subject: Member): void {
    this.#neighbours.clear();
    const cluster = this.grouping.viewpoint(subject);
    if (cluster === this.#cluster) return;
    this.#cluster = cluster;
    this.#objects.clear();
    this.#outcomes.clear();
  }

  around(subject: Member): Surroundings {
    let [onClusterWide, onNamespaced]: (string | undefined)[] = [];
    const viewpointOn = (types: readonly RelatedType[]): string =>
      types.some(({ namespaced }) => namespaced)
        ? (onNamespaced ??= this.grouping.viewpoint(subject, true))
        : (onClusterWide ??= this.grouping.viewpoint(subject));
    return {
      neighbours: (of, narrowing) => {
        const lists = narrowing ? this.#candidates(narrowing.loop, narrowing.context) : [this.#of(of)];
        const seen = lists
          .filter((list) => list.length > 0)
          .map((list) => viewOf(this.#neighbours, list, viewpointOn(of.types), () => this.#seenBy(subject, list)));
        return seen.length > 1 ? seen.flat() : (seen[0] ?? []);
      },
      objects: (of) =>
        viewOf(this.#objects, this.#of(of), viewpointOn(of.types), () =>
          this.#seenBy(subject, this.#of(of)).map(({ object, isCertain }) => (isCertain ? object : UNKNOWN)),
        ),
      recall: <Outcome>(loop: NodeOf<"some" | "sum">, context: Context, compute: (context: Context) => Outcome) => {
        // The question does not show which maps are open, so it cannot stand for a resource in which only some are.
        if (context.openMaps || sizeOf(this.#candidates(loop, context)) <= FEW) return compute(context);
        const inputs = inputsOf(loop).map((read) => read(context));
        const question = JSON.stringify([identityOf(loop), viewpointOn(relatedTypes(loop)), context.partial, inputs]);
        return getOrSet(this.#outcomes, question, () => compute(context)) as Outcome;
      },
    };
  }

  #seenBy(subject: Member, list: readonly Member[]): readonly Neighbour[] {
    const neighbours: Neighbour[] = [];
    for (const other of list.length > FEW ? (this.grouping.near?.(subject, list) ?? list) : list) {
      const isTogether = this.grouping.together(subject, other);
      if (isTogether !== false) neighbours.push({ object: other.object, isCertain: isTogether === true });
    }
    return neighbours;
  }

  readonly #of = memoized(({ types }: NodeOf<"related">): readonly Member[] =>
    getOrSet(this.#byTypes, identityOf(types), () => this.members.filter(({ object }) => isAmong(types, object))),
  );

  /** Rules with equal ties share an index. */
  readonly #indexesFor = memoized((loop: NodeOf<"some" | "sum">): Index<Member>[] => {
    const of = loop.of as NodeOf<"related">;
    return tiesIn(loop.kind === "some" ? loop.condition : loop.where, loop.item).map((tie) =>
      getOrSet(
        this.#indexes,
        `${identityOf(of.types)} ${identityOf(tie)}`,
        () => new Index(tie, loop.item, this.#of(of)),
      ),
    );
  });

  /** From whichever index narrows the loop most. */
  #candidates(loop: NodeOf<"some" | "sum">, context: Context): (readonly Member[])[] {
    let best = [this.#of(loop.of as NodeOf<"related">)];
    for (const index of sizeOf(best) > FEW ? this.#indexesFor(loop) : []) {
      const option = index.lookUp(context);
      if (option && sizeOf(option) < sizeOf(best)) best = option;
    }
    return best;
  }
}

function sizeOf(lists: readonly (readonly unknown[])[]): number {
  return lists.reduce((total, list) => total + list.length, 0);
}
