// Runs a loop, given closures for its parts.
import { isList, isMap, Unknown, type Path } from "../ir/data.ts";
import type { NodeOf } from "../ir/nodes.ts";
import { isOpen, slotOf, UNKNOWN, type Closure, type Context, type Result, type Truth } from "./context.ts";

/**
 * Binds the loop's variables to each member, until `visit` returns true.
 * Returns whether the collection is known in full: a patch merges into a map but replaces a list.
 */
type Iteration = (context: Context, visit: (step: Path[number], isCertain: boolean) => boolean) => boolean;

export function iterationOf(loop: NodeOf<"some" | "sum">, read: Closure<Result>): Iteration {
  const { of } = loop;
  const [item, key] = [slotOf(loop.item), loop.key === undefined ? undefined : slotOf(loop.key)];
  return (context, visit) => {
    const { variables, surroundings } = context;
    const outerItem = variables[item];
    if (of.kind === "related" && surroundings) {
      surroundings
        .neighbours(of, { loop, context })
        .some(({ object, isCertain }, index) => ((variables[item] = object), visit(index, isCertain)));
      variables[item] = outerItem;
      return true;
    }
    const collection = read(context);
    if (collection === undefined) return true;
    if (key === undefined && isList(collection)) {
      for (let index = 0; index < collection.length; index++) {
        variables[item] = collection[index] ?? undefined;
        if (visit(index, true)) break;
      }
    } else if (key !== undefined && isMap(collection)) {
      const outerKey = variables[key];
      for (const name of Object.keys(collection)) {
        variables[key] = name;
        variables[item] = collection[name] ?? undefined;
        if (variables[item] !== undefined && visit(name, true)) break;
      }
      variables[key] = outerKey;
    }
    variables[item] = outerItem;
    return !(collection instanceof Unknown) && !(isMap(collection) && isOpen(collection, context));
  };
}

export function someLoop(node: NodeOf<"some">, read: Closure<Result>, test: Closure<Truth>): Closure<Truth> {
  if (node.of.kind !== "related" && node.key === undefined) return someInList(slotOf(node.item), read, test);
  const iterate = iterationOf(node, read);
  return recalled(node, (context) => {
    let outcome: Truth = false;
    const isComplete = iterate(context, (_step, isCertain) => {
      // An object that may be elsewhere can only make it unknown, and a repository of examples has thousands.
      if (!isCertain && outcome === undefined) return false;
      const truth = ofNeighbour(test(context), isCertain);
      if (truth !== false) outcome = truth;
      return truth === true;
    });
    return outcome || (isComplete ? outcome : undefined);
  });
}

/** The commonest loop, without the closures that an iteration makes each time. */
function someInList(slot: number, read: Closure<Result>, test: Closure<Truth>): Closure<Truth> {
  return (context) => {
    const list = read(context);
    if (!isList(list)) return list instanceof Unknown || (isMap(list) && isOpen(list, context)) ? undefined : false;
    const { variables } = context;
    const outer = variables[slot];
    let outcome: Truth = false;
    for (let index = 0; index < list.length && !outcome; index++) {
      variables[slot] = list[index] ?? undefined;
      const truth = test(context);
      if (truth !== false) outcome = truth;
    }
    variables[slot] = outer;
    return outcome;
  };
}

export function sumLoop(
  node: NodeOf<"sum">,
  read: Closure<Result>,
  where: Closure<Truth>,
  term: Closure<Result>,
): Closure<Result> {
  const iterate = iterationOf(node, read);
  return recalled(node, (context) => {
    let total = 0;
    let isKnown = true;
    const isComplete = iterate(context, (_step, isCertain) => {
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
