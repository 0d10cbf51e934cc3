// An editor shows templates as well as finished files, so the model's checks pass over what a later step fills in.
import { toPattern } from "../../dsl/patterns.ts";
import { RESOURCE, type Condition, type Value } from "../../ir/nodes.ts";
import { signOf, SURE_FORMS } from "../../ir/placeholders.ts";
import { childrenOf, isCondition } from "../../ir/traverse.ts";

export const PLACEHOLDER = signOf(...SURE_FORMS, "underscored");

/** The fields and loop items that the value is read from. */
function sourcesOf(value: Value, keys: readonly string[]): Value[] {
  if (value.kind === "variable") return keys.includes(value.name) ? [] : [value];
  const inner = childrenOf(value).flatMap((child) => (isCondition(child) ? [] : sourcesOf(child, keys)));
  return value.kind === "field" ? [value, ...inner.filter((source) => source !== RESOURCE)] : inner;
}

/**
 * With `surely`, a condition that holds only if this one does whatever the placeholders stand for.
 * Without, one that holds if this one might.
 */
export function despitePlaceholders(condition: Condition, surely = true, keys: readonly string[] = []): Condition {
  const guarded = (test: Condition, operands: readonly Value[]): Condition => {
    const pattern = toPattern(PLACEHOLDER);
    const sources = operands.flatMap((operand) => sourcesOf(operand, keys));
    const isOpen: Condition = { kind: "any", conditions: sources.map((of) => ({ kind: "matches", of, pattern })) };
    return surely
      ? { kind: "all", conditions: [{ kind: "not", condition: isOpen }, test] }
      : { kind: "any", conditions: [isOpen, test] };
  };
  switch (condition.kind) {
    case "not":
      return { ...condition, condition: despitePlaceholders(condition.condition, !surely, keys) };
    case "all":
    case "any":
      return { ...condition, conditions: condition.conditions.map((part) => despitePlaceholders(part, surely, keys)) };
    case "named":
    case "located":
      return { ...condition, condition: despitePlaceholders(condition.condition, surely, keys) };
    case "some": {
      const bound = condition.key === undefined ? keys : [...keys, condition.key];
      const loop = { ...condition, condition: despitePlaceholders(condition.condition, surely, bound) };
      return surely ? loop : guarded(loop, [condition.of]);
    }
    default:
      return guarded(condition, childrenOf(condition) as Value[]);
  }
}
