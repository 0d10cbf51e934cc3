import type { Condition, Value } from "../../ir/nodes.ts";
import { identityOf, isAbsent } from "../../ir/traverse.ts";

/** The value as cases that exclude each other, since a Rego function may have only one result. */
export function casesOf(value: Value, earlier: readonly Condition[] = []): { conditions: Condition[]; value: Value }[] {
  const unless = (conditions: readonly Condition[]): Condition[] =>
    conditions.map((condition) => (condition.kind === "not" ? condition.condition : { kind: "not", condition }));
  if (value.kind === "orElse") {
    const condition: Condition = { kind: "is", of: value.of, type: "present" };
    return casesOf({ kind: "choose", condition, then: value.of, otherwise: value.fallback }, earlier);
  }
  if (value.kind !== "choose") return isAbsent(value) ? [] : [{ conditions: unless(earlier), value }];
  const overlapping = earlier.filter((condition) => !excludeEachOther(condition, value.condition));
  const first = { conditions: [...unless(overlapping), value.condition], value: value.then };
  return [...(isAbsent(value.then) ? [] : [first]), ...casesOf(value.otherwise, [...earlier, value.condition])];
}

function excludeEachOther(left: Condition, right: Condition): boolean {
  if (left.kind === "oneOf" && right.kind === "oneOf") {
    return identityOf(left.of) === identityOf(right.of) && !right.options.some((text) => left.options.includes(text));
  }
  if (left.kind !== "isResource" || right.kind !== "isResource") return false;
  const ids = new Set(left.ids.map(identityOf));
  return identityOf(left.of) === identityOf(right.of) && !right.ids.some((id) => ids.has(identityOf(id)));
}
