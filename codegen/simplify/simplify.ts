// Folds what is known at compile time, so that printers see no constant test and no operand of a hopeless type.
import { compileCondition, compileValue } from "../evaluate/closures.ts";
import { createContext } from "../evaluate/context.ts";
import type { Json } from "../ir/data.ts";
import { ABSENT, FALSE, isSameResource, RESOURCE, TRUE } from "../ir/nodes.ts";
import type { Condition, DataType, Loop, Node, NodeOf, ResourceId, Value } from "../ir/nodes.ts";
import { freeVariables, identityOf, isAbsent, mapChildren, memoized, plainPath } from "../ir/traverse.ts";
import { isCondition, someNode, staticType, substitute } from "../ir/traverse.ts";

/** Applies a rewrite from the leaves up, and simplifies each node that it gives. */
export function bottomUp(rewrite: (node: Node) => Node): <Root extends Node>(root: Root) => Root {
  const visit: (node: Node) => Node = memoized((node: Node) => fold(rewrite(mapChildren(node, visit))));
  return <Root extends Node>(root: Root) => visit(root) as Root;
}

export const simplify = bottomUp((node) => node);

/** For printers, which have nowhere to point. */
export const withoutPlaces = bottomUp((node) => (node.kind === "located" ? node.condition : node));

export function isTestOfOwnType(node: Node): node is NodeOf<"isResource"> {
  return node.kind === "isResource" && node.of.kind === "variable" && node.of.name === RESOURCE.name;
}

/** Simplifies on the assumption that the resource is of one of these types. */
export function specialize<Root extends Node>(root: Root, known: readonly ResourceId[]): Root {
  return bottomUp((node) => {
    if (!isTestOfOwnType(node)) return node;
    const included = known.filter((id) => node.ids.some((candidate) => isSameResource(id, candidate)));
    return included.length === 0 ? FALSE : included.length === known.length ? TRUE : node;
  })(root);
}

function fold(node: Node): Node {
  if (node.kind === "literal" || node.kind === "constant") return node;
  const isClosed =
    freeVariables(node).size === 0 && !someNode(node, ({ kind }) => kind === "native" || kind === "related");
  if (!isClosed) return isCondition(node) ? foldCondition(node) : foldValue(node);
  const context = createContext({ object: {} });
  if (isCondition(node)) return compileCondition(node)(context) ? TRUE : FALSE;
  return { kind: "literal", value: (compileValue(node)(context) ?? null) as Json };
}

function cannotBe(value: Value, ...types: DataType[]): boolean {
  const type = staticType(value);
  return isAbsent(value) || (type !== undefined && !types.includes(type));
}

function hasNoMembers(loop: Loop): boolean {
  return cannotBe(loop.of, loop.key === undefined ? "list" : "map");
}

function foldValue(node: Value): Value {
  switch (node.kind) {
    case "variable":
    case "literal":
    case "related":
      return node;
    case "field":
      return cannotBe(node.of, "map") ? ABSENT : withoutParentDefault(node, ABSENT);
    case "lookup":
      if (cannotBe(node.of, "map") || cannotBe(node.key, "string")) return ABSENT;
      return node.key.kind === "literal" ? { kind: "field", of: node.of, key: node.key.value as string } : node;
    case "orElse":
      if (isAbsent(node.of)) return node.fallback;
      if (node.of.kind === "literal" || isAbsent(node.fallback)) return node.of;
      return node.of.kind === "field" ? { ...node, of: withoutParentDefault(node.of, node.fallback) } : node;
    case "choose":
      if (node.condition.kind === "constant") return node.condition.value ? node.then : node.otherwise;
      return identityOf(node.then) === identityOf(node.otherwise) ? node.then : node;
    case "convert":
      if (node.to === "quantity" && staticType(node.of) === "number") return node.of;
      return cannotBe(node.of, "string") ? ABSENT : node;
    case "capture":
    case "findAll":
      return cannotBe(node.of, "string") ? ABSENT : node;
    case "arithmetic":
      return cannotBe(node.left, "number") || cannotBe(node.right, "number") ? ABSENT : node;
    case "sum": {
      const addsNothing = hasNoMembers(node) || isConstant(node.where, false) || cannotBe(node.term, "number");
      return addsNothing ? { kind: "literal", value: 0 } : node;
    }
    case "namedValue":
      return plainPath(node.of) || node.of.kind === "namedValue" ? node.of : node;
  }
}

/** A parent's default need not be spelled out where it gives the field what the field would get anyway. */
function withoutParentDefault(field: NodeOf<"field">, ownDefault: Value): Value {
  if (field.of.kind !== "orElse" || field.of.fallback.kind !== "literal") return field;
  const inherited = fold({ ...field, of: field.of.fallback });
  return identityOf(inherited) === identityOf(ownDefault) ? { ...field, of: field.of.of } : field;
}

function foldCondition(node: Condition): Condition {
  const unlessHopeless = (type: DataType, ...operands: (Value | undefined)[]): Condition =>
    operands.some((operand) => operand && cannotBe(operand, type)) ? FALSE : node;

  switch (node.kind) {
    case "not":
      return node.condition.kind === "not" ? node.condition.condition : node;
    case "all":
    case "any":
      return foldJunction(node);
    case "is":
      return node.type === "present" ? node : unlessHopeless(node.type, node.of);
    case "equals":
      return unlessHopeless(node.type, node.left, node.right);
    case "order":
      return unlessHopeless("number", node.left, node.right);
    case "oneOf":
      return node.options.length === 0 ? FALSE : unlessHopeless("string", node.of);
    case "substring":
      return unlessHopeless("string", node.of, node.part);
    case "matches":
      return unlessHopeless("string", node.of, node.hole);
    case "isResource":
      return node.ids.length === 0 ? FALSE : unlessHopeless("map", node.of);
    case "some":
      if (hasNoMembers(node) || isConstant(node.condition, false)) return FALSE;
      return node.of.kind === "literal" ? unroll(node, node.of.value) : node;
    case "located":
      return node.isDeferred || isConstant(node.condition, false) ? node.condition : node;
    case "constant":
    case "named":
    case "native":
      return node;
  }
}

function isConstant(condition: Condition, value: boolean): boolean {
  return condition.kind === "constant" && condition.value === value;
}

function foldJunction({ kind, conditions }: NodeOf<"all" | "any">): Condition {
  const decisive = kind === "any";
  const flat = conditions.flatMap((part) => (part.kind === kind ? part.conditions : [part]));
  if (flat.some((part) => isConstant(part, decisive))) return decisive ? TRUE : FALSE;
  const open = flat.filter((part) => part.kind !== "constant");
  const distinct = [...new Map(open.map((part) => [identityOf(part), part])).values()];
  return distinct.length > 1 ? { kind, conditions: distinct } : (distinct[0] ?? (decisive ? FALSE : TRUE));
}

function unroll({ item, key, condition }: NodeOf<"some">, collection: Json): Condition {
  const conditions = Object.entries(collection as Record<string, Json>).map(([name, value]) => {
    const body = substitute(condition, item, { kind: "literal", value });
    if (key === undefined) return body;
    return value === null ? FALSE : substitute(body, key, { kind: "literal", value: name });
  });
  return simplify<Condition>({ kind: "any", conditions });
}
