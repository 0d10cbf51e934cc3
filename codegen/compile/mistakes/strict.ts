// The DSL for rules that no type check has seen. Each value is wrapped so that a slip throws where it is written.
import { NODE } from "../../dsl/conditions.ts";
import * as dsl from "../../dsl/index.ts";
import { MODEL } from "../../dsl/terms.ts";
import type { Model } from "../../ir/model.ts";
import type { Node } from "../../ir/nodes.ts";
import { didYouMean } from "../../model/spelling.ts";
import { checkVersionRange } from "./description.ts";
import { checkNode, LEFT_ITS_LOOP } from "./nodes.ts";

type Callable = (...args: unknown[]) => unknown;

/** The run of a loop's function, after which its values mean nothing. */
interface Scope {
  ended: boolean;
}

const WHOLE_RULE: Scope = { ended: false };
const LOOPS = ["some", "every", "count", "sum"];
const LAST_IS_OPTIONAL = ["count", "sum", "named", "at", "refuse"];
const FUNCTIONS = ["when", "exactly", "at"] as const;
const MOST_LISTED = 24;
/** The methods that would drop a further argument in silence. */
const UNARY = /^(?:not|equals|isOneOf|startsWith|endsWith|contains|matches|has|get|orElse|onlyIf)$/;

const originals = new WeakMap<object, { readonly original: object; readonly scope: Scope }>();
const methods = new WeakSet<object>();

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** It stands for a part of the resource, or a test of one, and has no value until an engine runs the rule. */
export function isStandIn(value: unknown): boolean {
  return isObject(value) && NODE in value;
}

/** A method of a stand-in, where its result was meant. */
export function isUncalledMethod(value: unknown): boolean {
  return typeof value === "function" && methods.has(value);
}

function unwrap(value: unknown): unknown {
  if (isUncalledMethod(value)) throw new Error(`${(value as Callable).name} is a method: call it.`);
  const wrapped = isObject(value) ? originals.get(value) : undefined;
  if (wrapped?.scope.ended) throw new Error(LEFT_ITS_LOOP);
  return wrapped?.original ?? value;
}

function methodsOf(value: object): string[] {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null || prototype === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(prototype), ...methodsOf(prototype)].filter(
    (name) => name !== "constructor" && name !== "loop",
  );
}

function unknownMember(value: object, name: string): Error {
  const described = (value as { [MODEL]?: Model })[MODEL];
  const fields = Object.keys(described?.type === "object" ? described.fields : value);
  const names = [...new Set([...fields, ...methodsOf(value)])];
  const choices = names.length <= MOST_LISTED ? `There are: ${names.join(", ")}.` : "";
  const ways: Partial<Record<Model["type"], string>> = {
    map: `Read an entry with .get(${JSON.stringify(name)}).`,
    object: "withFields() reads a field that the model lacks.",
  };
  const advice = [didYouMean(name, names) ?? choices, described && ways[described.type]];
  return new Error([`there is no field or method \`${name}\` here.`, ...advice].filter(Boolean).join(" "));
}

function wrapCallback(owner: string, callback: Callable): Callable {
  return (...args) => {
    const scope = { ended: false };
    const result = unwrap(callback(...args.map((arg) => wrap(arg, scope))));
    scope.ended = LOOPS.includes(owner);
    if (result === undefined) {
      throw new Error(`the function of \`${owner}\` returns nothing. One with braces needs \`return\`.`);
    }
    if (result instanceof Promise) throw new Error(`the function of \`${owner}\` must not be async.`);
    return result;
  };
}

function call(name: string, callee: Callable, receiver: unknown, args: readonly unknown[]): unknown {
  const required = callee.length - Number(LAST_IS_OPTIONAL.includes(name));
  if (args.length < required || args.slice(0, callee.length === 0 ? undefined : required).includes(undefined)) {
    throw new Error(`an argument of ${name}() is missing or undefined.`);
  }
  if (UNARY.test(name) && args.length > 1) throw new Error(`${name}() takes one argument.`);
  if (["all", "any"].includes(name) && args.some(Array.isArray)) throw new Error(`spread the array: ${name}(...list).`);
  // The function of `native` runs later, on plain data.
  const given = args
    .map(unwrap)
    .map((arg) => (typeof arg === "function" && name !== "native" ? wrapCallback(name, arg as Callable) : arg));
  const result = callee.apply(receiver, given);
  if (isStandIn(result)) checkNode((result as { [NODE]: Node })[NODE]);
  return result;
}

function wrap(value: unknown, scope: Scope): unknown {
  const isRecord = isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
  if (!isObject(value) || originals.has(value) || !(isRecord || isStandIn(value))) return value;
  const proxy: object = new Proxy(value, {
    get(target, key): unknown {
      unwrap(proxy);
      if (key === Symbol.toPrimitive) {
        throw new Error(
          "a value of the resource is turned into a JavaScript string or number, but has none yet. Use its methods.",
        );
      }
      if (key === Symbol.iterator)
        throw new Error("JavaScript cannot loop over a value of the resource. Use .some() or .every().");
      const member: unknown = Reflect.get(target, key);
      // A promise looks for `then` on whatever it is given.
      if (typeof key === "symbol" || key === "then" || key === "constructor") return member;
      if (member === undefined && !(key in target)) throw unknownMember(target, key);
      if (typeof member !== "function" || isRecord) return wrap(member, scope);
      const method = (...args: unknown[]): unknown => wrap(call(key, member as Callable, target, args), scope);
      methods.add(Object.defineProperty(method, "name", { value: key }));
      return method;
    },
  });
  originals.set(proxy, { original: value, scope });
  return proxy;
}

type Definition = Partial<dsl.RuleDefinition<unknown>> & { readonly cases?: unknown };

/** The functions of a rule or of a case, each of which checks what it is given and what it returns. */
function withStrictFunctions(definition: Definition, products: readonly string[]): Definition {
  const strictCluster = (cluster: dsl.Cluster): dsl.Cluster => ({
    ...cluster,
    runs: (product, range) => (checkVersionRange(product, range, products), cluster.runs(product, range)),
  });
  const strict = (name: (typeof FUNCTIONS)[number]): Callable => {
    const callback = wrapCallback(name, definition[name] as Callable);
    return (resource, cluster) => {
      const result = name === "at" ? callback(resource) : callback(resource, strictCluster(cluster as dsl.Cluster));
      if (isStandIn(result) || (name !== "at" && typeof result === "boolean")) return result;
      throw new Error(`\`${name}\` must return ${name === "at" ? "a value of the resource" : "a condition"}.`);
    };
  };
  const given = FUNCTIONS.filter((name) => definition[name] !== undefined);
  return { ...definition, ...Object.fromEntries(given.map((name) => [name, strict(name)])) };
}

function mistakeIn(definition: Definition): string | undefined {
  if (!Array.isArray(definition.on?.types))
    return "`on` must be a kind or a view, such as nodePool from karplint/resources.";
  const areFunctions = FUNCTIONS.every((name) => ["function", "undefined"].includes(typeof definition[name]));
  if (areFunctions && (definition.when ?? definition.exactly)) return undefined;
  return "`when`, and `exactly` and `at` if they are given, must be functions of the resource.";
}

function strictRule(definition: Definition, products: readonly string[]): unknown {
  const cases = Array.isArray(definition.cases) ? (definition.cases as Definition[]) : undefined;
  const mistake =
    cases && (definition.when ?? definition.exactly)
      ? "with `cases`, `when` and `exactly` go in each case."
      : (cases ?? [{}]).map((own) => mistakeIn({ ...definition, ...own })).find(Boolean);
  if (mistake) {
    // Thrown when the rule is built, by which time it is known by its id.
    const build = (): never => {
      throw new Error(mistake);
    };
    return { ...definition, types: [], build };
  }
  const strictCases = cases && { cases: cases.map((own) => withStrictFunctions(own, products)) };
  return dsl.rule({ ...withStrictFunctions(definition, products), ...strictCases } as dsl.RuleDefinition<unknown>);
}

/** The DSL's exports, each of which checks its use. `products` are those that have versions. */
export function strictDsl(products: readonly string[]): object {
  const checked = Object.entries(dsl).map(([name, member]: [string, unknown]) => {
    if (typeof member !== "function") return [name, member];
    const strict = (...args: unknown[]): unknown => {
      const result = call(name, member as Callable, undefined, args);
      return isStandIn(result) ? wrap(result, WHOLE_RULE) : result;
    };
    return [name, strict];
  });
  return {
    ...Object.fromEntries(checked),
    rule: (definition: Definition) => strictRule(definition, products),
  };
}
