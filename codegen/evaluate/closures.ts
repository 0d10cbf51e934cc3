// Compiles IR to closures. This is the reference that every engine is held to. On plain JSON it is two-valued like
// them; an unknown value makes a third outcome, `undefined`, which spreads as in Kleene's logic.
import { entryOf, isList, isMap, Unknown, type Data, type DataMap, type Path, type Subject } from "../ir/data.ts";
import { RESOURCE, type Condition, type Detail, type Node, type NodeOf, type Value } from "../ir/nodes.ts";
import { freeVariables, identityOf, memoized, typeOfData } from "../ir/traverse.ts";
import { convert } from "./convert.ts";
import { captureRegex, findAllRegex, testRegex } from "./regexes.ts";

export type Truth = boolean | undefined;
export type Result = NonNullable<Data> | undefined;

export interface Context {
  readonly variables: Record<string, Result>;
  readonly partial: boolean;
  readonly openMaps?: ReadonlySet<DataMap>;
  /** Named results that depend on the resource alone, shared between rules. */
  readonly cache: Map<number, unknown>;
  /** The other objects, as the resource sees them. */
  readonly surroundings?: Surroundings;
}

/** An object that is in the resource's cluster or, unless `isCertain`, may be. */
export interface Neighbour {
  readonly object: DataMap;
  readonly isCertain: boolean;
}

export interface Surroundings {
  /** Those of the types. Given a loop, it may leave out objects that cannot pass the loop's test. */
  neighbours(of: NodeOf<"related">, narrowing?: { loop: NodeOf<"some" | "sum">; context: Context }): Neighbour[];
  /** Each that may be in another cluster is unknown. Resources that see the same objects get the same list. */
  objects(of: NodeOf<"related">): readonly Data[];
  /** The outcome of a loop over other objects, which may be known from a resource that asked the same. */
  recall<Outcome>(loop: NodeOf<"some" | "sum">, context: Context, compute: Closure<Outcome>): Outcome;
}

type Closure<Outcome> = (context: Context) => Outcome;

const UNKNOWN = new Unknown("");

export function createContext({ object, partial = false, openMaps }: Subject, surroundings?: Surroundings): Context {
  return { variables: { [RESOURCE.name]: object }, partial, openMaps, cache: new Map(), surroundings };
}

const ARITHMETIC = {
  "+": (left: number, right: number) => left + right,
  "-": (left: number, right: number) => left - right,
  "*": (left: number, right: number) => left * right,
};

const ORDER = {
  "<": (left: number, right: number) => left < right,
  "<=": (left: number, right: number) => left <= right,
  ">": (left: number, right: number) => left > right,
  ">=": (left: number, right: number) => left >= right,
};

const SUBSTRING = {
  startsWith: (text: string, part: string) => text.startsWith(part),
  endsWith: (text: string, part: string) => text.endsWith(part),
  contains: (text: string, part: string) => text.includes(part),
};

export const compileValue: (value: Value) => Closure<Result> = memoized((node: Value): Closure<Result> => {
  switch (node.kind) {
    case "variable":
      return ({ variables }) => variables[node.name];
    case "literal":
      return () => node.value ?? undefined;
    case "field":
      return unary(node.of, UNKNOWN, (map, context) => readEntry(map, node.key, context));
    case "lookup":
      return binary(node.of, node.key, UNKNOWN, (map, key, context) =>
        typeof key === "string" ? readEntry(map, key, context) : undefined,
      );
    case "orElse": {
      const [first, fallback] = [compileValue(node.of), compileValue(node.fallback)];
      return (context) => first(context) ?? fallback(context);
    }
    case "choose": {
      const test = compileCondition(node.condition);
      const [then, otherwise] = [compileValue(node.then), compileValue(node.otherwise)];
      return (context) => {
        const truth = test(context);
        return truth === undefined ? UNKNOWN : (truth ? then : otherwise)(context);
      };
    }
    case "convert":
      return unary<Result>(node.of, UNKNOWN, (value) => convert(node.to, value));
    case "arithmetic":
      return binary<Result>(node.left, node.right, UNKNOWN, (left, right) =>
        typeof left === "number" && typeof right === "number" ? ARITHMETIC[node.operator](left, right) : undefined,
      );
    case "capture":
      return unary<Result>(node.of, UNKNOWN, (text) =>
        typeof text === "string" ? captureRegex(node).exec(text)?.[1] : undefined,
      );
    case "findAll":
      return unary<Result>(node.of, UNKNOWN, (text) =>
        typeof text === "string" ? [...(text.match(findAllRegex(node.pattern)) ?? [])] : undefined,
      );
    case "sum":
      return recalled(node, compileSum(node));
    case "related":
      return ({ surroundings }) => surroundings?.objects(node) ?? UNKNOWN;
    case "namedValue":
      return cached(node, compileValue(node.of));
  }
});

export const compileCondition: (condition: Condition) => Closure<Truth> = memoized(
  (node: Condition): Closure<Truth> => {
    switch (node.kind) {
      case "constant":
        return () => node.value;
      case "not": {
        const test = compileCondition(node.condition);
        return (context) => {
          const truth = test(context);
          return truth === undefined ? undefined : !truth;
        };
      }
      case "all":
        return junction(node.conditions, false);
      case "any":
        return junction(node.conditions, true);
      case "is":
        return unary(node.of, undefined, (value) =>
          node.type === "present" ? value !== undefined : typeOfData(value) === node.type,
        );
      case "equals":
        return binary(node.left, node.right, undefined, (left, right) => typeof left === node.type && left === right);
      case "order":
        return binary(
          node.left,
          node.right,
          undefined,
          (left, right) => typeof left === "number" && typeof right === "number" && ORDER[node.operator](left, right),
        );
      case "oneOf": {
        const options = new Set<unknown>(node.options);
        return unary(node.of, undefined, (value) => options.has(value));
      }
      case "substring":
        return binary(
          node.of,
          node.part,
          undefined,
          (text, part) => typeof text === "string" && typeof part === "string" && SUBSTRING[node.test](text, part),
        );
      case "matches": {
        const test = (text: Result, hole?: string): boolean =>
          typeof text === "string" && testRegex(node.pattern, hole).test(text);
        return node.hole
          ? binary(node.of, node.hole, undefined, (text, hole) => typeof hole === "string" && test(text, hole))
          : unary(node.of, undefined, (text) => test(text));
      }
      case "some":
        return recalled(node, compileSome(node));
      case "isResource":
        return unary(node.of, undefined, (object) =>
          node.ids.some((id) => id.kind === entryOf(object, "kind") && id.apiVersion === entryOf(object, "apiVersion")),
        );
      case "named":
        return cached(node, compileCondition(node.condition));
      case "located":
        return compileCondition(node.condition);
      case "native":
        return (context) => {
          const details = runNative(node, context);
          return details && details.length > 0;
        };
    }
  },
);

export function runNative(node: NodeOf<"native">, context: Context): readonly Detail[] | undefined {
  const args = node.args.map((arg) => compileValue(arg)(context));
  return args.some((arg) => arg instanceof Unknown) ? undefined : node.run(args, context);
}

function isOpen(map: DataMap, { partial, openMaps }: Context): boolean {
  return partial && (openMaps?.has(map) ?? true);
}

function readEntry(map: Result, key: string, context: Context): Result {
  const entry = entryOf(map, key);
  if (entry !== undefined || !isMap(map)) return entry;
  return isOpen(map, context) ? UNKNOWN : undefined;
}

function unary<Outcome>(
  of: Value,
  unknown: Outcome,
  apply: (value: Result, context: Context) => Outcome,
): Closure<Outcome> {
  const read = compileValue(of);
  return (context) => {
    const value = read(context);
    return value instanceof Unknown ? unknown : apply(value, context);
  };
}

function binary<Outcome>(
  first: Value,
  second: Value,
  unknown: Outcome,
  apply: (left: Result, right: Result, context: Context) => Outcome,
): Closure<Outcome> {
  const readSecond = compileValue(second);
  return unary(first, unknown, (left, context) => {
    const right = readSecond(context);
    return right instanceof Unknown ? unknown : apply(left, right, context);
  });
}

function junction(conditions: readonly Condition[], decisive: boolean): Closure<Truth> {
  const tests: Closure<Truth>[] = [];
  return (context) => {
    let outcome: Truth = !decisive;
    for (let index = 0; index < conditions.length; index++) {
      // Compiled when first reached: most rules are settled by their first test.
      const truth = (tests[index] ??= compileCondition(conditions[index] as Condition))(context);
      if (truth === decisive) return decisive;
      if (truth === undefined) outcome = undefined;
    }
    return outcome;
  };
}

/**
 * Binds the loop's variables to each member in turn, until `visit` returns true.
 * Returns whether the collection is known in full: a patch merges into a map but replaces a list.
 */
export function iterate(
  loop: NodeOf<"some" | "sum">,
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
  const collection = compileValue(of)(context);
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

function compileSome(node: NodeOf<"some">): Closure<Truth> {
  const test = compileCondition(node.condition);
  return (context) => {
    let outcome: Truth = false;
    const isComplete = iterate(node, context, (_step, isCertain) => {
      const truth = ofNeighbour(test(context), isCertain);
      if (truth !== false) outcome = truth;
      return truth === true;
    });
    return outcome || (isComplete ? outcome : undefined);
  };
}

function compileSum(node: NodeOf<"sum">): Closure<Result> {
  const [where, term] = [compileCondition(node.where), compileValue(node.term)];
  return (context) => {
    let total = 0;
    let isKnown = true;
    const isComplete = iterate(node, context, (_step, isCertain) => {
      const counts = ofNeighbour(where(context), isCertain);
      const amount = counts === false ? undefined : term(context);
      if (counts === undefined || amount instanceof Unknown) isKnown = false;
      else if (typeof amount === "number") total += amount;
      return !isKnown;
    });
    return isKnown && isComplete ? total : UNKNOWN;
  };
}

/** What holds for an object that may be in another cluster proves nothing. */
function ofNeighbour(truth: Truth, isCertain: boolean): Truth {
  return isCertain || truth === false ? truth : undefined;
}

function recalled<Outcome>(loop: NodeOf<"some" | "sum">, compute: Closure<Outcome>): Closure<Outcome> {
  if (loop.of.kind !== "related") return compute;
  return (context) => (context.surroundings ? context.surroundings.recall(loop, context, compute) : compute(context));
}

function cached<Outcome>(node: Node, compute: Closure<Outcome>): Closure<Outcome> {
  if ([...freeVariables(node)].some((name) => name !== RESOURCE.name)) return compute;
  const identity = identityOf(node);
  return (context) => {
    const { cache } = context;
    if (!cache.has(identity)) cache.set(identity, compute(context));
    return cache.get(identity) as Outcome;
  };
}
