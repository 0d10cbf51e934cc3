import { RESOURCE, type Loop, type NodeOf, type Value } from "../ir/nodes.ts";
import { all, Condition, NODE, not, type ConditionLike } from "./conditions.ts";
import { deferred } from "./deferred.ts";
import { withLoop } from "./loops.ts";
import { model } from "./model.ts";
import { Collection, createTerm, type Numeric, type Struct, type Text } from "./terms.ts";
import { Resource, type View } from "./views.ts";

const NAME_AND_KIND = {
  kind: model.string(),
  metadata: model.object({ name: model.string(), namespace: model.string({ default: "default" }) }),
};

const NAMED = model.object(NAME_AND_KIND);

function nameAndKindOf(object: Value): { kind: Text; name: Text; namespace: Text } {
  const { kind, metadata } = createTerm(NAMED, object) as Struct<typeof NAME_AND_KIND>;
  return { kind, name: metadata.name, namespace: metadata.namespace };
}

/** The cluster's objects of a view's types, never the resource under judgement itself. */
export class Related<Shape> extends Collection<[other: Shape]> {
  readonly #view: View<Shape>;
  readonly #local: boolean;

  constructor(view: View<Shape>, local: boolean) {
    const types = view.types.map(({ apiVersion, kind, plural, namespaced, served }) => ({
      apiVersion,
      kind,
      plural,
      namespaced,
      served,
    }));
    super({ kind: "related", types, local }, model.list(model.object({})));
    this.#view = view;
    this.#local = local;
  }

  override some(test: (other: Shape) => ConditionLike): Condition {
    const loop = super.some(test)[NODE] as NodeOf<"some">;
    return new Condition({ ...loop, condition: all(this.#belongs(loop), new Condition(loop.condition))[NODE] });
  }

  override sum(term: (other: Shape) => Numeric | number, test?: (other: Shape) => ConditionLike): Numeric {
    const loop = super.sum(term, test)[NODE] as NodeOf<"sum">;
    const where = all(this.#belongs(loop), new Condition(loop.where))[NODE];
    return createTerm(model.number(), { ...loop, where }) as Numeric;
  }

  protected loop<Result>(body: (loop: Loop, other: Shape) => Result): Result {
    return withLoop(this[NODE], "list", (loop) => body(loop, this.#view.open({ kind: "variable", name: loop.item })));
  }

  /** At admission the cluster may hold an older copy of the resource, or none, so it is left out everywhere. */
  #belongs({ item }: Loop): Condition {
    return deferred(() => this.#isOtherInScope(item));
  }

  #isOtherInScope(item: string): Condition {
    const [own, other] = [nameAndKindOf(RESOURCE), nameAndKindOf({ kind: "variable", name: item })];
    const isInNamespace = other.namespace.equals(own.namespace);
    // Absent for a resource of another type, so that the loop does not seem to depend on its name.
    const ifAmongThem = (part: Text): Text => part.onlyIf(new Resource(RESOURCE).is(this.#view));
    const isItself = all(
      other.name.equals(ifAmongThem(own.name)),
      other.kind.equals(ifAmongThem(own.kind)),
      this.#view.types.every(({ namespaced }) => !namespaced) || other.namespace.equals(ifAmongThem(own.namespace)),
    );
    return all(!this.#local || isInNamespace, not(isItself));
  }
}

/** Makes the rule a join. In the checker, objects count only if they are in the same cluster's files. */
export function related<Shape>(view: View<Shape>): Related<Shape> {
  return new Related(view, false);
}

/** Those in the resource's namespace. A missing namespace is `default`. */
export function relatedInNamespace<Shape>(view: View<Shape>): Related<Shape> {
  return new Related(view, true);
}
