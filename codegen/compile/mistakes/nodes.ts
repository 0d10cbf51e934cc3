// What TypeScript would refuse, for rules that are loaded without a type check, and what it cannot see.
import { inspect } from "node:util";
import { RESOURCE, type DataType, type Node, type Value } from "../../ir/nodes.ts";
import type { RuleBody } from "../../ir/rule.ts";
import { childrenOf, freeVariables, isAbsent, isCondition, memoized, staticType } from "../../ir/traverse.ts";
import { checkPattern, patternsOf } from "./patterns.ts";

export const LEFT_ITS_LOOP = "a value from inside a loop is used outside it. Finish the test in the loop's function.";

const CONDITION_FIELDS = ["condition", "conditions", "where", "finder"];
const TYPE_NAMES: Record<DataType, string> = {
  string: "text",
  number: "a number",
  boolean: "a boolean",
  list: "a list",
  map: "a map",
};

function checkConstant(constant: unknown): void {
  if (typeof constant === "number" && !Number.isFinite(constant))
    throw new Error(`${constant} is not a finite number.`);
  if (typeof constant === "string" && /\p{Cs}/u.test(constant)) throw new Error("a text holds half of a character.");
  if (constant === null || ["string", "number", "boolean"].includes(typeof constant)) return;
  if (constant instanceof RegExp) throw new Error(`${constant} is a pattern, which only matches() and its like take.`);
  const isPlain = typeof constant === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(constant));
  if (!isPlain && !Array.isArray(constant)) {
    throw new Error(`expected a constant that JSON can hold, but got ${inspect(constant, { depth: -1 })}.`);
  }
  Object.values(constant).forEach(checkConstant);
}

function expectType(expected: DataType, ...operands: Value[]): void {
  for (const operand of operands) {
    if (isAbsent(operand)) throw new Error("a test against null never holds. Use isAbsent().");
    const actual = staticType(operand) ?? expected;
    if (actual !== expected) throw new Error(`expected ${TYPE_NAMES[expected]}, but got ${TYPE_NAMES[actual]}.`);
  }
}

function checkOperands(node: Node): void {
  if (node.kind === "literal") checkConstant(node.value);
  if (node.kind === "equals") expectType(node.type, node.right);
  if (node.kind === "order" || node.kind === "arithmetic") expectType("number", node.right);
  if (node.kind === "substring") expectType("string", node.part);
  if (node.kind === "sum") expectType("number", node.term);
  if (
    node.kind === "oneOf" &&
    !(Array.isArray(node.options) && node.options.every((each) => typeof each === "string"))
  ) {
    throw new Error("isOneOf() takes one array of strings.");
  }
  if ("label" in node && !/^[a-z][a-z0-9_]*$/.test(node.label.name)) {
    throw new Error(`the name ${JSON.stringify(node.label.name)} is not snake_case.`);
  }
}

function expectCondition(node: Node | undefined): void {
  if (node === undefined) throw new Error("expected a condition, such as value.isPresent(), or a boolean.");
  if (!isCondition(node)) {
    throw new Error("a value stands where a condition is expected. Test it, as with .equals(true) or .isPresent().");
  }
}

function expectValue(node: Node | undefined): void {
  if (node === undefined) throw new Error("expected a value of the resource. Wrap a constant in text() or number().");
  if (isCondition(node)) throw new Error("a condition stands where a value is expected.");
}

export const checkNode: (node: Node) => void = memoized((node: Node) => {
  for (const [field, part] of Object.entries(node)) {
    if (CONDITION_FIELDS.includes(field)) [part].flat().forEach((child) => expectCondition(child as Node));
    else if (["of", "left", "right", "part", "then", "otherwise", "fallback", "term", "at", "hole"].includes(field)) {
      expectValue(part as Node);
    }
  }
  if (node.kind === "lookup") expectValue(node.key);
  childrenOf(node).forEach(checkNode);
  checkOperands(node);
  patternsOf(node).forEach(checkPattern);
});

/** Throws on the first mistake in what a rule built. */
export function checkBody({ condition, at }: RuleBody): void {
  expectCondition(condition);
  expectValue(at);
  for (const node of [condition, at]) {
    checkNode(node);
    if ([...freeVariables(node)].some((name) => name !== RESOURCE.name)) throw new Error(LEFT_ITS_LOOP);
  }
}
