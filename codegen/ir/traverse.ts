import { isList, isMap } from "./data.ts";
import { RESOURCE } from "./nodes.ts";
import type { Condition, DataType, Node, NodeOf, RelatedType, Value } from "./nodes.ts";

const CHILD_FIELDS: { readonly [Kind in Node["kind"]]: readonly (keyof NodeOf<Kind>)[] } = {
  variable: [],
  literal: [],
  field: ["of"],
  lookup: ["of", "key"],
  orElse: ["of", "fallback"],
  choose: ["condition", "then", "otherwise"],
  convert: ["of"],
  arithmetic: ["left", "right"],
  capture: ["of"],
  findAll: ["of"],
  sum: ["of", "where", "term"],
  related: [],
  namedValue: ["of"],
  constant: [],
  not: ["condition"],
  all: ["conditions"],
  any: ["conditions"],
  is: ["of"],
  equals: ["left", "right"],
  order: ["left", "right"],
  oneOf: ["of"],
  substring: ["of", "part"],
  matches: ["of", "hole"],
  some: ["of", "condition"],
  isResource: ["of"],
  named: ["condition"],
  located: ["condition", "at", "finder", "note"],
  native: ["args"],
};

/** Maps a value to a value and a condition to a condition. `bound` is what the parent binds for this child. */
export type Rewrite = (child: Node, bound: readonly string[]) => Node;

/** The node with each child rewritten, or the very same node if none changed. */
export function mapChildren<Parent extends Node>(parent: Parent, rewrite: Rewrite): Parent {
  const fields = parent as unknown as Record<string, Node | Node[] | undefined>;
  let result = parent;
  for (const field of CHILD_FIELDS[parent.kind] as readonly string[]) {
    const before = fields[field];
    if (before === undefined) continue;
    const bound = field === "of" ? [] : variablesBoundBy(parent);
    const children = Array.isArray(before) ? before : [before];
    const after = children.map((child) => rewrite(child, bound));
    if (after.some((child, index) => child !== children[index])) {
      result = { ...result, [field]: Array.isArray(before) ? after : after[0] };
    }
  }
  return result;
}

function variablesBoundBy(node: Node): readonly string[] {
  if (!("item" in node)) return [];
  return node.key === undefined ? [node.item] : [node.item, node.key];
}

export function childrenOf(node: Node): Node[] {
  const fields = node as unknown as Record<string, Node | Node[] | undefined>;
  const children: Node[] = [];
  for (const field of CHILD_FIELDS[node.kind] as readonly string[]) {
    const child = fields[field];
    if (Array.isArray(child)) children.push(...child);
    else if (child) children.push(child);
  }
  return children;
}

/** Nodes are immutable and much shared, so what is derived from one is worked out once. */
export function memoized<Key extends object, Result>(derive: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined && !known.has(key)) known.set(key, (result = derive(key)));
    return result as Result;
  };
}

export const freeVariables: (node: Node) => ReadonlySet<string> = memoized((node: Node) => {
  const names = new Set(node.kind === "variable" ? [node.name] : []);
  mapChildren(node, (child, bound) => {
    for (const name of freeVariables(child)) if (!bound.includes(name)) names.add(name);
    return child;
  });
  return names;
});

/** It uses no variable of an enclosing loop. */
export function dependsOnResourceAlone(node: Node): boolean {
  return [...freeVariables(node)].every((name) => name === RESOURCE.name);
}

export function someNode(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => someNode(child, test));
}

/** It looks at other objects than the resource. */
export const isJoin: (node: Node) => boolean = memoized(reachesRelated);

// Every check asks this of every rule. Remembering each small node would take longer than visiting it again.
function reachesRelated(node: Node): boolean {
  if (node.kind === "variable" || node.kind === "literal" || "isDeferred" in node) return false;
  if (node.kind === "field") return reachesRelated(node.of);
  return (
    node.kind === "related" || childrenOf(node).some((child) => ("label" in child ? isJoin : reachesRelated)(child))
  );
}

/** The types of the other objects that it looks at, each once. */
export const relatedTypes: (node: Node) => readonly RelatedType[] = memoized((node: Node) => {
  if (!isJoin(node)) return [];
  const types = node.kind === "related" ? node.types : childrenOf(node).flatMap(relatedTypes);
  return [...new Map(types.map((type) => [identityOf(type), type])).values()];
});

/** The largest parts of the nodes that use none of the variables, constants aside, each once. */
export function partsWithout(nodes: readonly Node[], variables: readonly string[]): Node[] {
  const parts = new Map<number, Node>();
  const visit = (node: Node, bound: readonly string[]): Node => {
    if (node.kind === "literal" || node.kind === "constant") return node;
    if (bound.some((name) => freeVariables(node).has(name))) {
      return mapChildren(node, (child, inner) => visit(child, [...bound, ...inner]));
    }
    parts.set(identityOf(node), node);
    return node;
  };
  for (const node of nodes) visit(node, variables);
  return [...parts.values()];
}

/** Replaces the variable by a value that has no variables of its own. */
export function substitute<Root extends Node>(node: Root, name: string, closed: Value): Root {
  if (!freeVariables(node).has(name)) return node;
  if (node.kind === "variable") return closed as Root;
  return mapChildren(node, (child, bound) => (bound.includes(name) ? child : substitute(child, name, closed)));
}

const identities = new Map<string, number>();

/** A number that is equal for nodes, or patterns, of equal structure. It must never reach an artifact. */
export const identityOf: (structure: object) => number = memoized((structure: object) => {
  let shape = typeof structure === "function" ? `function ${identities.size}` : Array.isArray(structure) ? "[" : "{";
  for (const key in structure) {
    const part = (structure as Record<string, unknown>)[key];
    const text =
      typeof part === "string"
        ? `${part.length}"${part}`
        : Object(part) === part
          ? `#${identityOf(part as object)}`
          : part;
    shape += `${key.length}:${key}=${text},`;
  }
  if (!identities.has(shape)) identities.set(shape, identities.size);
  return identities.get(shape) ?? 0;
});

export function typeOfData(data: unknown): DataType | undefined {
  if (isList(data)) return "list";
  if (isMap(data)) return "map";
  const type = typeof data;
  return type === "string" || type === "number" || type === "boolean" ? type : undefined;
}

/** The type that the value has whenever it is present, if the document has no say in it. */
export function staticType(value: Value): DataType | undefined {
  switch (value.kind) {
    case "literal":
      return typeOfData(value.value);
    case "convert":
    case "arithmetic":
    case "sum":
      return "number";
    case "capture":
      return "string";
    case "findAll":
    case "related":
      return "list";
    case "namedValue":
      return staticType(value.of);
    case "orElse":
      return commonType(value.of, value.fallback);
    case "choose":
      return commonType(value.then, value.otherwise);
    case "variable":
    case "field":
    case "lookup":
      return undefined;
  }
}

function commonType(...values: Value[]): DataType | undefined {
  const types = new Set(values.filter((value) => !isAbsent(value)).map(staticType));
  return types.size === 1 ? [...types][0] : undefined;
}

export function isAbsent(value: Value): boolean {
  return value.kind === "literal" && value.value === null;
}

/** The variable and the keys of a value that is nothing but fields. */
export function plainPath(value: Value): { variable: string; keys: string[] } | undefined {
  if (value.kind === "variable") return { variable: value.name, keys: [] };
  if (value.kind !== "field") return undefined;
  const parent = plainPath(value.of);
  return parent && { ...parent, keys: [...parent.keys, value.key] };
}

const CONDITION_KINDS: ReadonlySet<Node["kind"]> = new Set<Condition["kind"]>([
  ...(["constant", "not", "all", "any", "is", "equals", "order", "oneOf", "substring", "matches"] as const),
  ...(["some", "isResource", "named", "located", "native"] as const),
]);

export function isCondition(node: Node): node is Condition {
  return CONDITION_KINDS.has(node.kind);
}
