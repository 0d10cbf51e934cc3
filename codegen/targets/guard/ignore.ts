import type { Pattern } from "../../ir/pattern.ts";
import type { CompiledRule } from "../../ir/rule.ts";
import { plainPath } from "../../ir/traverse.ts";
import type { FieldPath } from "./reads.ts";

/** Where a resource lists the rules to leave out, and what finds this rule there. */
export function ignoreListOf({ ignored }: CompiledRule): { path: FieldPath; pattern: Pattern } {
  const path = ignored.kind === "matches" && plainPath(ignored.of)?.keys;
  if (!path) throw new Error("the test for being ignored must be a match on one field");
  return { path, pattern: ignored.pattern };
}
