import { IGNORE_ANNOTATION } from "../ir/rule.ts";
import type { Value } from "../ir/nodes.ts";
import { Condition, NODE, type HasValue } from "./conditions.ts";
import { either, seq, withPattern } from "./patterns.ts";

/** The object's annotation names one of the rules. */
export function ignores(object: HasValue, ...ids: string[]): Condition {
  const list = ["metadata", "annotations", IGNORE_ANNOTATION].reduce<Value>(
    (of, key) => ({ kind: "field", of, key }),
    object[NODE],
  );
  return new Condition(withPattern({ kind: "matches", of: list } as const, seq(/^|[\s,]/, either(...ids), /[\s,]|$/)));
}
