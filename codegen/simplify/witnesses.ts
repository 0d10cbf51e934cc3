// Finds the other objects that make a join hold, so that an engine can name them.
import type { Condition, Value } from "../ir/nodes.ts";

function counted(value: Value): Condition[] {
  if (value.kind === "namedValue") return counted(value.of);
  if (value.kind !== "sum" || value.of.kind !== "related") return [];
  return [{ kind: "some", of: value.of, item: value.item, condition: value.where }];
}

/**
 * For a condition that holds: parts of it that each loop over related objects with no helper or alternative in
 * between. `isOneOfMany`: the node is an option or the body of a loop, and so may not hold itself.
 * A join that holds because no object passes its test has none.
 */
export function witnessesOf(node: Condition, isOneOfMany = false): Condition[] {
  switch (node.kind) {
    case "named":
    case "located":
      return witnessesOf(node.condition, isOneOfMany);
    case "order":
      return node.operator.startsWith(">") ? counted(node.left) : [];
    case "some":
      if (node.of.kind === "related") return [node];
      return witnessesOf(node.condition, true).map((condition) => ({ ...node, condition }));
    case "any":
      return node.conditions.flatMap((option) => witnessesOf(option, true));
    case "all": {
      // The last join is the most telling: earlier ones only ask whether the rule applies.
      const position = node.conditions.findLastIndex((part) => witnessesOf(part).length > 0);
      const others = isOneOfMany ? node.conditions.filter((_, index) => index !== position) : [];
      const parts = node.conditions.slice(position, position + 1).flatMap((part) => witnessesOf(part, isOneOfMany));
      return parts.map((part) => ({ kind: "all", conditions: [...others, part] }));
    }
    default:
      return [];
  }
}
