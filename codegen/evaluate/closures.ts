// Compiles IR to closures. This is the reference that every engine is held to. On plain JSON it is two-valued like
// them; an unknown value makes a third outcome, `undefined`, which spreads as in Kleene's logic.
import { isMap, Unknown } from "../ir/data.ts";
import { isAmong, type Condition, type Detail, type Node, type NodeOf, type Value } from "../ir/nodes.ts";
import { dependsOnResourceAlone, identityOf, memoized, typeOfData } from "../ir/traverse.ts";
import { isOpen, slotOf, UNKNOWN, type Closure, type Context, type Result, type Truth } from "./context.ts";
import { convert } from "./convert.ts";
import { someLoop, sumLoop } from "./loops.ts";
import { captureRegex, findAllRegex, testRegex } from "./regexes.ts";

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
    case "variable": {
      const slot = slotOf(node.name);
      return ({ variables }) => variables[slot];
    }
    case "literal": {
      const value = node.value ?? undefined;
      return () => value;
    }
    case "field":
      return path(node);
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
      const [then, otherwise] = [later(() => compileValue(node.then)), later(() => compileValue(node.otherwise))];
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
      return sumLoop(node, compileValue(node.of), compileCondition(node.where), compileValue(node.term));
    case "related":
      return ({ surroundings }) => surroundings?.objects(node) ?? UNKNOWN;
    case "namedValue":
      return shared(node, compileValue(node.of));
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
      case "any":
        return junction(node);
      case "is": {
        const { of, type } = node;
        return unary(of, undefined, (value) => (type === "present" ? value !== undefined : typeOfData(value) === type));
      }
      case "equals": {
        const { left, right, type } = node;
        if (right.kind === "literal" && typeof right.value === type)
          return unary(left, undefined, (value) => value === right.value);
        return binary(left, right, undefined, (one, other) => one === other && typeof one === type);
      }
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
        if (node.hole) {
          return binary(
            node.of,
            node.hole,
            undefined,
            (text, hole) =>
              typeof text === "string" && typeof hole === "string" && testRegex(node.pattern, hole).test(text),
          );
        }
        let regex: RegExp | undefined;
        return unary(
          node.of,
          undefined,
          (text) => typeof text === "string" && (regex ??= testRegex(node.pattern)).test(text),
        );
      }
      case "some":
        return someLoop(
          node,
          compileValue(node.of),
          later(() => compileCondition(node.condition)),
        );
      case "isResource":
        return unary(node.of, undefined, (object) => isMap(object) && isAmong(node.ids, object));
      case "named":
        return shared(node, compileCondition(node.condition));
      case "located":
        return node.isDeferred ? later(() => compileCondition(node.condition)) : compileCondition(node.condition);
      case "native": {
        const run = compileNative(node);
        return (context) => {
          const details = run(context);
          return details && details.length > 0;
        };
      }
    }
  },
);

export function compileNative(node: NodeOf<"native">): Closure<readonly Detail[] | undefined> {
  const readers = node.args.map(compileValue);
  return (context) => {
    const args: Result[] = [];
    for (const read of readers) {
      const arg = read(context);
      if (arg instanceof Unknown) return undefined;
      args.push(arg);
    }
    return node.run(args, context);
  };
}

function readEntry(map: Result, key: string, context: Context): Result {
  if (!isMap(map)) return map instanceof Unknown ? UNKNOWN : undefined;
  const entry: unknown = map[key] ?? undefined;
  // Data holds no function, so this tells what a map inherits from its own entries, and sooner than `Object.hasOwn`.
  if (entry !== undefined && typeof entry !== "function" && entry !== Object.prototype) return entry as Result;
  return isOpen(map, context) ? UNKNOWN : undefined;
}

/** Nearly half of all nodes are steps of a path, so a whole path is one closure. */
function path(node: Value): Closure<Result> {
  const keys: string[] = [];
  let root = node;
  for (; root.kind === "field"; root = root.of) keys.unshift(root.key);
  const [slot, read] = root.kind === "variable" ? [slotOf(root.name)] : [0, compileValue(root)];
  return (context) => {
    let value = read ? read(context) : context.variables[slot];
    for (let step = 0; step < keys.length && value !== undefined; step++) {
      value = readEntry(value, keys[step] as string, context);
    }
    return value;
  };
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
  const [readFirst, readSecond] = [compileValue(first), compileValue(second)];
  return (context) => {
    const left = readFirst(context);
    if (left instanceof Unknown) return unknown;
    const right = readSecond(context);
    return right instanceof Unknown ? unknown : apply(left, right, context);
  };
}

/** The parts of nested `all`s, or `any`s, in order. A constant that settles nothing is left out. */
function partsOf(node: Condition, kind: "all" | "any", parts: Condition[] = []): Condition[] {
  if (node.kind === "located" && !node.isDeferred) return partsOf(node.condition, kind, parts);
  if (node.kind === kind) for (const part of node.conditions) partsOf(part, kind, parts);
  else if (node.kind !== "constant" || node.value === (kind === "any")) parts.push(node);
  return parts;
}

function junction(node: NodeOf<"all" | "any">): Closure<Truth> {
  const [conditions, decisive] = [partsOf(node, node.kind), node.kind === "any"];
  if (conditions.some(({ kind }) => kind === "constant")) return () => decisive;
  if (conditions.length === 1 && conditions[0]) return compileCondition(conditions[0]);
  // Each is compiled when first reached: most rules are settled by their first test.
  const tests: Closure<Truth>[] = conditions.map(
    (part, index) => (context) => (tests[index] = compileCondition(part))(context),
  );
  return (context) => {
    let outcome: Truth = !decisive;
    for (let index = 0; index < tests.length; index++) {
      const truth = (tests[index] as Closure<Truth>)(context);
      if (truth === decisive) return decisive;
      if (truth === undefined) outcome = undefined;
    }
    return outcome;
  };
}

/** Compiled when first reached: most loops are over nothing, and most choices go one way. */
function later<Outcome>(compile: () => Closure<Outcome>): Closure<Outcome> {
  let compiled: Closure<Outcome> | undefined;
  return (context) => (compiled ??= compile())(context);
}

/** Finding a node's equals builds all of it, patterns too, which costs more than a few runs of the part that is reached. */
const RUNS_BEFORE_SHARING = 16;

/** Equal nodes that depend on the resource alone are worked out once for it, whichever rules hold them. */
function shared<Outcome>(node: Node, compute: Closure<Outcome>): Closure<Outcome> {
  let runs = 0;
  let identity: number | undefined;
  return (context) => {
    if (++runs === RUNS_BEFORE_SHARING && dependsOnResourceAlone(node)) {
      identity = identityOf(node);
    }
    if (identity === undefined) return compute(context);
    const { cache } = context;
    let outcome = cache.get(identity) as Outcome;
    if (outcome === undefined && !cache.has(identity)) cache.set(identity, (outcome = compute(context)));
    return outcome;
  };
}
