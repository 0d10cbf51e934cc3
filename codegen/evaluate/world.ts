import { Unknown, type Data, type Subject } from "../ir/data.ts";
import type { Node, NodeOf, RelatedType, Value } from "../ir/nodes.ts";
import { freeVariables, identityOf, isCondition, memoized, partsWithout, relatedTypes } from "../ir/traverse.ts";
import { compileCondition, compileValue } from "./closures.ts";
import type { Context, Surroundings, Truth } from "./context.ts";
import { Index, tiesIn } from "./indexes.ts";

/** Says which objects are in one cluster. */
export interface Grouping<Member extends Subject> {
  /** Undefined if it cannot be told. */
  together(subject: Member, other: Member): Truth;
  /** Equal for subjects that get the same answers about objects of these types. */
  viewpoint(subject: Member, types: readonly RelatedType[]): string;
}

export const ONE_CLUSTER: Grouping<Subject> = { together: () => true, viewpoint: () => "" };

/** With no more candidates than this, running a loop is quicker than looking its outcome up. */
const FEW = 8;

const inputsOf = memoized((loop: NodeOf<"some" | "sum">): Node[] =>
  partsWithout(loop.kind === "some" ? [loop.condition] : [loop.where, loop.term], [loop.item]).filter(
    (part) => freeVariables(part).size > 0,
  ),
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
  readonly #outcomes = new Map<string, unknown>();

  constructor(
    private readonly members: readonly Member[],
    private readonly grouping: Grouping<Member>,
  ) {}

  around(subject: Member): Surroundings {
    return {
      neighbours: (of, narrowing) => {
        const lists = narrowing ? this.#candidates(narrowing.loop, narrowing.context) : [this.#of(of)];
        return lists.flat().flatMap((other) => {
          const isTogether = this.grouping.together(subject, other);
          return isTogether === false ? [] : [{ object: other.object, isCertain: isTogether === true }];
        });
      },
      objects: (of) =>
        getOrSet(this.#lists, `${identityOf(of.types)} ${this.grouping.viewpoint(subject, of.types)}`, () =>
          this.#of(of).flatMap((other): Data[] => {
            const isTogether = this.grouping.together(subject, other);
            return isTogether === false ? [] : [isTogether ? other.object : new Unknown("")];
          }),
        ),
      recall: <Outcome>(loop: NodeOf<"some" | "sum">, context: Context, compute: (context: Context) => Outcome) => {
        if (sizeOf(this.#candidates(loop, context)) <= FEW) return compute(context);
        const inputs = inputsOf(loop).map((part) =>
          isCondition(part) ? String(compileCondition(part)(context)) : compileValue(part as Value)(context),
        );
        const question = JSON.stringify([
          identityOf(loop),
          this.grouping.viewpoint(subject, relatedTypes(loop)),
          inputs,
        ]);
        return getOrSet(this.#outcomes, question, () => compute(context)) as Outcome;
      },
    };
  }

  #of({ types }: NodeOf<"related">): readonly Member[] {
    return getOrSet(this.#byTypes, identityOf(types), () =>
      this.members.filter(({ object }) =>
        types.some(({ apiVersion, kind }) => object.kind === kind && object.apiVersion === apiVersion),
      ),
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
