// Among a rule's own types, one field is mostly enough to tell which one the resource is.
import { isSameResource, RESOURCE, type Condition, type ResourceId } from "../ir/nodes.ts";
import { bottomUp, isTestOfOwnType, specialize } from "./simplify.ts";

export function hasOneOf(key: keyof ResourceId, ids: readonly ResourceId[]): Condition {
  return { kind: "oneOf", of: { kind: "field", of: RESOURCE, key }, options: [...new Set(ids.map((id) => id[key]))] };
}

/** Holds only for a resource that is of one of the known types. */
export function withShortTypeTests(condition: Condition, known: readonly ResourceId[]): Condition {
  return bottomUp((node) => {
    if (!isTestOfOwnType(node)) return node;
    const meant = known.filter((id) => node.ids.some((other) => isSameResource(id, other)));
    const others = known.filter((id) => !meant.includes(id));
    const telling = (["kind", "apiVersion"] as const).find((key) =>
      meant.every((id) => others.every((other) => other[key] !== id[key])),
    );
    return telling ? hasOneOf(telling, meant) : node;
  })(specialize(condition, known));
}
