// Questions about a whole object, for kinds whose shape varies too much for the DSL. Only the checker asks them.
import { native, view, type Condition, type Term, type View } from "../../../codegen/dsl/index.ts";
import { isMap, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { nodePoolV1, type NodePool } from "../../resources/index.ts";

export const NEEDS_SEARCH = "a search of a whole object";

/** The whole object, as an argument of a native function. */
export function wholeObject({ resource }: Pick<NodePool, "resource">): Term {
  return resource.as(nodePoolV1);
}

/** The objects of these views, each as one value. */
export function wholeObjects(...views: View<unknown>[]): View<Term> {
  return view(views, (resource) => wholeObject({ resource }));
}

export function passes(object: Term, test: (object: DataMap) => boolean): Condition {
  return native(NEEDS_SEARCH, [object], ([data]) => (isMap(data) && test(data) ? [{}] : []));
}

export const textOf = memoized((object: DataMap): string => JSON.stringify(object));

export function mentions(object: Term, words: RegExp): Condition {
  return passes(object, (data) => words.test(textOf(data)));
}
