import type { Condition as ConditionNode, Value } from "../ir/nodes.ts";

/** Symbols keep the IR out of the way of field names. They are registered, so two copies of the DSL agree. */
export const NODE: unique symbol = Symbol.for("karplint.node");

export interface HasValue {
  readonly [NODE]: Value;
}

/** A test of the resource. It is not a boolean: combine it with `all`, `any` and `not`. */
export class Condition {
  readonly [NODE]: ConditionNode;

  constructor(node: ConditionNode) {
    this[NODE] = node;
  }

  and(...others: ConditionLike[]): Condition {
    return all(this, ...others);
  }

  or(...others: ConditionLike[]): Condition {
    return any(this, ...others);
  }

  /**
   * Shows the finding at this value. Only the checker runs `finder`, for the `HERE` in its pattern.
   * Of the parts of an `all`, the last that gives a place decides.
   */
  at(place: HasValue, finder?: Condition): Condition {
    return new Condition({
      kind: "located",
      condition: this[NODE],
      at: place[NODE],
      ...(finder && { finder: finder[NODE] }),
    });
  }

  /** Has the checker add these words and values to the message, where this is a reason that the rule fires. */
  because(...parts: (string | HasValue)[]): Condition {
    const note = parts.map((part): Value => (typeof part === "string" ? { kind: "literal", value: part } : part[NODE]));
    return new Condition({ kind: "located", condition: this[NODE], note });
  }

  /** Has the checker take its places and reasons from another condition, as a negation has none of its own. */
  explainedBy(finder: Condition): Condition {
    return new Condition({ kind: "located", condition: this[NODE], finder: finder[NODE] });
  }

  /** Makes it a helper of this snake_case name in generated code, worked out once for each resource. */
  named(name: string, description?: string): Condition {
    return new Condition({ kind: "named", label: { name, description }, condition: this[NODE] });
  }
}

/** A boolean is a fact that is known at compile time, such as a test of the target version. */
export type ConditionLike = Condition | boolean;

export function toConditionNode(condition: ConditionLike): ConditionNode {
  return typeof condition === "boolean" ? { kind: "constant", value: condition } : condition[NODE];
}

/** Engines test the parts in order, so put the cheap ones first. */
export function all(...conditions: ConditionLike[]): Condition {
  return new Condition({ kind: "all", conditions: conditions.map(toConditionNode) });
}

export function any(...conditions: ConditionLike[]): Condition {
  return new Condition({ kind: "any", conditions: conditions.map(toConditionNode) });
}

/** Every test of an absent value is false, so its negation is true. */
export function not(condition: ConditionLike): Condition {
  return new Condition({ kind: "not", condition: toConditionNode(condition) });
}
