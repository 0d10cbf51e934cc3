// A differential run proves only as much as its rules cover and its comparison can notice.
import { expect, it } from "vitest";
import { compileRule } from "../../codegen/compile/rules.ts";
import type { Node, NodeOf } from "../../codegen/ir/nodes.ts";
import { partsOf, type Pattern } from "../../codegen/ir/pattern.ts";
import { childrenOf } from "../../codegen/ir/traverse.ts";
import { ajv } from "../../cli/engines/ajv.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { firstFailure } from "./compare.ts";
import { randomRound, type Round } from "./generate/round.ts";
import { conditionOf, SETTINGS } from "./reference.ts";
import { show, shrink } from "./shrink.ts";

type Variety =
  | Node["kind"]
  | `pattern ${Pattern["kind"]}`
  | `convert ${NodeOf<"convert">["to"]}`
  | `is ${NodeOf<"is">["type"]}`
  | `equals ${NodeOf<"equals">["type"]}`
  | NodeOf<"order" | "arithmetic">["operator"]
  | NodeOf<"substring">["test"];

/** Typed over the IR, so that a new node does not compile until it is listed, and then fails until it is generated. */
// prettier-ignore
const VARIETIES: Record<Variety, 1> = {
  variable: 1, literal: 1, field: 1, lookup: 1, orElse: 1, choose: 1, convert: 1, arithmetic: 1, capture: 1, findAll: 1,
  sum: 1, related: 1, namedValue: 1, constant: 1, not: 1, all: 1, any: 1, is: 1, equals: 1, order: 1, oneOf: 1,
  substring: 1, matches: 1, some: 1, isResource: 1, named: 1, located: 1, native: 1,
  "pattern text": 1, "pattern set": 1, "pattern sequence": 1, "pattern choice": 1, "pattern repeat": 1,
  "pattern anchor": 1, "pattern mark": 1, "pattern hole": 1,
  "convert length": 1, "convert byteLength": 1, "convert integer": 1, "convert milliseconds": 1, "convert quantity": 1,
  "is present": 1, "is string": 1, "is number": 1, "is boolean": 1, "is list": 1, "is map": 1,
  "equals string": 1, "equals number": 1, "equals boolean": 1,
  "<": 1, "<=": 1, ">": 1, ">=": 1, "+": 1, "-": 1, "*": 1, startsWith: 1, endsWith: 1, contains: 1,
};

const inPattern = (pattern: Pattern): string[] => [`pattern ${pattern.kind}`, ...partsOf(pattern).flatMap(inPattern)];

function varietiesIn(node: Node): string[] {
  const own = [
    "pattern" in node ? inPattern(node.pattern) : [],
    "to" in node ? `convert ${node.to}` : [],
    "type" in node ? `${node.kind} ${node.type}` : [],
    "operator" in node ? node.operator : [],
    "test" in node ? node.test : [],
  ];
  return [node.kind, ...own.flat(), ...childrenOf(node).flatMap(varietiesIn)];
}

it("generates every node of the IR, in forms that outlive the simplifier", () => {
  const rules = [0, 1, 2, 3, 4, 5].flatMap(
    (seed) => randomRound(`${seed}`, { rules: 80, objects: 9, joins: seed > 4 }).rules,
  );
  const seen = new Set(rules.flatMap((rule) => varietiesIn(compileRule(rule, SETTINGS).condition)));
  expect([...seen].sort()).toEqual(Object.keys(VARIETIES).sort());
});

it("generates the same round from the same seed", () => {
  const text = ({ rules, objects }: Round) => JSON.stringify([rules.map(conditionOf), objects]);
  const [first, again, other] = ["a", "a", "b"].map((seed) => text(randomRound(seed, { rules: 5, objects: 3 })));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

it.each<[string, Engine["run"]]>([
  ["finds nothing", async () => []],
  ["stops", () => Promise.reject(new Error("It stopped."))],
])("notices an engine that %s, and shrinks the case", async (_, run) => {
  const find = (round: Round) => firstFailure({ ...ajv, run }, round);
  const failure = await find(randomRound("faulty", { rules: 8, objects: 9 }));
  const { rule, objects } = await shrink(failure!, find, 200);
  expect(show(conditionOf(rule)).length).toBeLessThan(120);
  expect(JSON.stringify(objects.map(({ spec }) => spec)).length).toBeLessThan(120);
});
