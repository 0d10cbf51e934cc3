// Leaves out a test whose outcome is settled by the tests that an engine passed on the way to it.
import { FALSE, TRUE, type Condition, type Node } from "../ir/nodes.ts";
import { freeVariables, identityOf, isCondition, mapChildren, memoized } from "../ir/traverse.ts";
import { simplify } from "./simplify.ts";

interface Fact {
  readonly condition: Condition;
  readonly holds: boolean;
}

/** By the identity of the condition. */
type Facts = ReadonlyMap<number, Fact>;

function consequences(condition: Condition, holds: boolean): Fact[] {
  const own = { condition, holds };
  if (condition.kind === "not") return consequences(condition.condition, !holds);
  if (condition.kind === "located") return consequences(condition.condition, holds);
  if (condition.kind === "named") return [own, ...consequences(condition.condition, holds)];
  if (condition.kind !== (holds ? "all" : "any")) return [own];
  return [own, ...condition.conditions.flatMap((part) => consequences(part, holds))];
}

function knowing(facts: Facts, condition: Condition, holds: boolean): Facts {
  return new Map([
    ...facts,
    ...consequences(condition, holds).map((fact) => [identityOf(fact.condition), fact] as const),
  ]);
}

/** A loop gives its variables new values, of which nothing is known. */
function forgetting(facts: Facts, variables: readonly string[]): Facts {
  if (variables.length === 0) return facts;
  return new Map(
    [...facts].filter(([, { condition }]) => !variables.some((name) => freeVariables(condition).has(name))),
  );
}

/** A helper is worked out once wherever it stands, so it must not depend on where that is. */
const onItsOwn = memoized((helper: Node): Node => mapChildren(helper, (child) => under(new Map(), child)));

function under(facts: Facts, node: Node): Node {
  const known = isCondition(node) && facts.get(identityOf(node));
  if (known) return known.holds ? TRUE : FALSE;
  if ("label" in node) return onItsOwn(node);
  if (node.kind === "all" || node.kind === "any") {
    let soFar = facts;
    const conditions = node.conditions.map((part) => {
      const rest = under(soFar, part) as Condition;
      soFar = knowing(soFar, part, node.kind === "all");
      return rest;
    });
    return { ...node, conditions };
  }
  // A finder is run apart from the condition that it explains.
  if (node.kind === "located") return { ...node, condition: under(facts, node.condition) as Condition };
  return mapChildren(node, (child, bound) => under(forgetting(facts, bound), child));
}

export function withoutSettledTests(condition: Condition): Condition {
  return simplify(under(new Map(), condition) as Condition);
}
