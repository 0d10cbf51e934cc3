// Engines are slow to start, so all the smaller rules, or all the smaller objects, are tried in one run.
import { inspect } from "node:util";
import { RESOURCE, type Condition, type Node } from "../../codegen/ir/nodes.ts";
import { printRegex } from "../../codegen/ir/regex.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { dependsOnResourceAlone, childrenOf, isCondition, isJoin, mapChildren } from "../../codegen/ir/traverse.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";
import type { Failure } from "./compare.ts";
import type { Round } from "./generate/round.ts";
import { conditionOf } from "./reference.ts";

export type Finder = (round: Round) => Promise<Failure | undefined>;

const MOST_CANDIDATES = 24;
const MOST_RUNS = Number(process.env.SHRINK ?? 40);

const sizeOf = (value: unknown) => JSON.stringify(value).length;
const descendants = (node: Node): Node[] => childrenOf(node).flatMap((child) => [child, ...descendants(child)]);

/** The node with one part replaced by something inside that part, or left out. */
function smallerNodes(node: Node): Node[] {
  if (node.kind === "related") return [];
  const inner = descendants(node).filter((part) => isCondition(part) === isCondition(node) && part.kind !== "related");
  const shorter =
    "conditions" in node
      ? node.conditions.map((_, at) => ({ ...node, conditions: node.conditions.toSpliced(at, 1) }))
      : [];
  const deeper = childrenOf(node).flatMap((child) =>
    smallerNodes(child).map((smaller) => mapChildren(node, (each) => (each === child ? smaller : each))),
  );
  return [...inner, ...shorter, ...deeper];
}

function smallerValues(value: unknown): unknown[] {
  if (typeof value === "string") {
    const characters = Array.from(value);
    const half = characters.length >> 1;
    return half > 0 ? [characters.slice(0, half).join(""), characters.slice(half).join("")] : [];
  }
  if (typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value);
  const rebuild = (kept: [string, unknown][]) =>
    Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
  return entries.flatMap(([key, member], at) => [
    ...(entries.length > 2 ? [rebuild([[key, member]])] : []),
    rebuild(entries.toSpliced(at, 1)),
    ...smallerValues(member).map((smaller) => rebuild(entries.with(at, [key, smaller]))),
  ]);
}

/** Smallest first. Of too many, an even spread, since the smallest seldom still fail. */
function spread<Item>(items: readonly Item[]): Item[] {
  const sorted = [...new Map(items.map((item) => [JSON.stringify(item), item]))].sort(
    ([a], [b]) => a.length - b.length,
  );
  const stride = Math.max(1, (sorted.length - MOST_CANDIDATES / 2) / (MOST_CANDIDATES / 2));
  return sorted.filter((_, at) => at < MOST_CANDIDATES / 2 || at % stride < 1).map(([, item]) => item);
}

function smallerRules(rule: Rule): Rule[] {
  const condition = conditionOf(rule);
  const candidates = smallerNodes(condition).filter(
    (node) => dependsOnResourceAlone(node) && isJoin(node) === isJoin(condition),
  );
  return spread(candidates as Condition[]).map((smaller, index) => ({
    ...rule,
    id: `r${index}`,
    build: () => ({ condition: smaller, at: RESOURCE }),
  }));
}

function* smallerRounds({ rule, objects }: Failure): Generator<Round> {
  yield { rules: smallerRules(rule), objects };
  const smaller = (object: KubeObject) => spread(smallerValues(object.spec)).map((spec) => ({ ...object, spec }));
  if (!isJoin(conditionOf(rule))) return yield { rules: [rule], objects: smaller(objects[0]!) };
  // A cluster is judged whole, so each smaller one takes a run.
  for (let count = objects.length >> 1; count > 0; count >>= 1) {
    for (let at = 0; at < objects.length; at += count) yield { rules: [rule], objects: objects.toSpliced(at, count) };
  }
  for (const [at, object] of objects.entries()) {
    for (const each of smaller(object)) yield { rules: [rule], objects: objects.with(at, each) };
  }
}

export async function shrink(failure: Failure, find: Finder, runs = MOST_RUNS): Promise<Failure> {
  const size = ({ rule, objects }: Failure) => sizeOf([conditionOf(rule), objects]);
  for (const round of smallerRounds(failure)) {
    if (runs-- <= 0) break;
    const found = round.rules.length > 0 && round.objects.length > 0 && (await find(round));
    if (found && size(found) < size(failure)) return shrink(found, find, runs);
  }
  return failure;
}

export function show(node: unknown): string {
  if (Array.isArray(node)) return `[${node.map(show).join(", ")}]`;
  const { kind, ...fields } = Object(node);
  if (kind === undefined || "apiVersion" in fields) return kind ?? JSON.stringify(node) ?? "undefined";
  if (kind === "variable") return fields.name;
  if (kind === "literal" || kind === "constant") return JSON.stringify(fields.value);
  if (kind === "field") return `${show(fields.of)}[${JSON.stringify(fields.key)}]`;
  const shown = Object.entries(fields).map(([name, field]) =>
    ["pattern", "before", "run"].includes(name) && typeof field === "object"
      ? `/${printRegex(field as never, { syntax: "ecmascript", hole: "<hole>" })}/`
      : show(field),
  );
  return `${kind}(${shown.join(", ")})`;
}

export function describeFailure({ rule, objects, problem }: Failure, origin: string): string {
  const documents = objects.map((object) => inspect(object, { depth: null, breakLength: Infinity, compact: true }));
  return [`${origin}, rule ${rule.id}`, problem, show(conditionOf(rule)), ...documents].join("\n");
}
