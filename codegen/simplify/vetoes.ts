// A value may be there only unless something rare holds, as in `text.onlyIf(not(isOdd))`. A pattern on such a value
// mostly fails by itself, so the veto can wait until the pattern has matched.
import type { Condition, Node, Value } from "../ir/nodes.ts";
import { isAbsent } from "../ir/traverse.ts";
import { bottomUp } from "./simplify.ts";

/** The parts of a value that is absent unless a condition holds. */
export function onlyIfOf(value: Value): { condition: Condition; then: Value } | undefined {
  const defined = value.kind === "namedValue" ? value.of : value;
  return defined.kind === "choose" && isAbsent(defined.otherwise) ? defined : undefined;
}

function isVeto(condition: Condition): boolean {
  return condition.kind === "named" && condition.condition.kind === "not";
}

export const withVetoesLast = bottomUp((node): Node => {
  const gate = node.kind === "matches" && onlyIfOf(node.of);
  if (!gate || !isVeto(gate.condition)) return node;
  return { kind: "all", conditions: [{ ...node, of: gate.then }, gate.condition] };
});
