// Runs a loop, given closures for its parts.
import { entryOf, isList, isMap, Unknown, type Path } from "../ir/data.ts";
import type { NodeOf } from "../ir/nodes.ts";
import { isOpen, UNKNOWN, type Closure, type Context, type Result, type Truth } from "./context.ts";

/**
 * Binds the loop's variables to each member of what `read` gives, until `visit` returns true.
 * Returns whether the collection is known in full: a patch merges into a map but replaces a list.
 */
export function iterate(
  loop: NodeOf<"some" | "sum">,
  read: Closure<Result>,
  context: Context,
  visit: (step: Path[number], isCertain: boolean) => boolean,
): boolean {
  const { variables, surroundings } = context;
  const { of, item, key } = loop;
  const outerItem = variables[item];
  if (of.kind === "related" && surroundings) {
    surroundings
      .neighbours(of, { loop, context })
      .some(({ object, isCertain }, index) => ((variables[item] = object), visit(index, isCertain)));
    variables[item] = outerItem;
    return true;
  }
  const collection = read(context);
  if (key === undefined && isList(collection)) {
    collection.some((element, index) => ((variables[item] = element ?? undefined), visit(index, true)));
  } else if (key !== undefined && isMap(collection)) {
    const outerKey = variables[key];
    Object.keys(collection).some((name) => {
      variables[key] = name;
      variables[item] = entryOf(collection, name);
      return variables[item] !== undefined && visit(name, true);
    });
    variables[key] = outerKey;
  }
  variables[item] = outerItem;
  return !(collection instanceof Unknown) && !(isMap(collection) && isOpen(collection, context));
}

export function someLoop(node: NodeOf<"some">, read: Closure<Result>, test: Closure<Truth>): Closure<Truth> {
  return recalled(node, (context) => {
    let outcome: Truth = false;
    const isComplete = iterate(node, read, context, (_step, isCertain) => {
      const truth = ofNeighbour(test(context), isCertain);
      if (truth !== false) outcome = truth;
      return truth === true;
    });
    return outcome || (isComplete ? outcome : undefined);
  });
}

export function sumLoop(
  node: NodeOf<"sum">,
  read: Closure<Result>,
  where: Closure<Truth>,
  term: Closure<Result>,
): Closure<Result> {
  return recalled(node, (context) => {
    let total = 0;
    let isKnown = true;
    const isComplete = iterate(node, read, context, (_step, isCertain) => {
      const counts = ofNeighbour(where(context), isCertain);
      const amount = counts === false ? undefined : term(context);
      if (counts === undefined || amount instanceof Unknown) isKnown = false;
      else if (typeof amount === "number") total += amount;
      return !isKnown;
    });
    return isKnown && isComplete ? total : UNKNOWN;
  });
}

/** What holds for an object that may be in another cluster proves nothing. */
function ofNeighbour(truth: Truth, isCertain: boolean): Truth {
  return isCertain || truth === false ? truth : undefined;
}

function recalled<Outcome>(loop: NodeOf<"some" | "sum">, compute: Closure<Outcome>): Closure<Outcome> {
  if (loop.of.kind !== "related") return compute;
  return (context) => (context.surroundings ? context.surroundings.recall(loop, context, compute) : compute(context));
}
