// Kyverno compiles a ClusterPolicy's CEL, or makes its API calls, anew for each object that passes the preconditions.
// Most objects lack some word that the fault cannot do without, and looking for it takes a fraction of that time.
import type { CompiledRule } from "../../ir/rule.ts";
import { call, junction, literal } from "../../languages/jmespath/syntax.ts";
import { isMetBy, type Mention } from "../../simplify/mentions.ts";
import { wordsNeededBy } from "../../simplify/needed-words.ts";
import type { Precondition } from "../guard/jmespath.ts";
import { conditionOf } from "../target.ts";

function print(mention: Mention): string {
  if (typeof mention === "string") return call("contains", "@", literal(mention));
  return junction(mention.kind === "all" ? "&&" : "||", mention.parts.map(print));
}

export function screenFor(rule: CompiledRule): Precondition[] {
  const screen = wordsNeededBy(conditionOf(rule));
  if (isMetBy("", screen)) return [];
  return [{ name: "may-have-the-fault", key: `{{ to_lower(to_string(request.object)) | ${print(screen)} }}` }];
}
