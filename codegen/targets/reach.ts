import type { Node } from "../ir/nodes.ts";
import { endsDifferentlyInRe2 } from "../ir/pattern.ts";
import type { CompiledRule } from "../ir/rule.ts";
import { isJoin, someNode } from "../ir/traverse.ts";
import { Inexpressible } from "../languages/inexpressible.ts";
import type { Target } from "./target.ts";

/** True, or the reason why the target leaves the rule out. */
export type Reach = true | string;

function cutsTextAmbiguously(node: Node): boolean {
  if (node.kind === "capture") return endsDifferentlyInRe2(node.before);
  return node.kind === "findAll" && endsDifferentlyInRe2(node.pattern);
}

export function reachOf(rule: CompiledRule, target: Target): Reach {
  if (rule.stage === "source" && target.judges === "admission") {
    return "The API server rejects or prunes this fault before admission, so a policy there could never fire.";
  }
  if (rule.stage === "rendered" && target.judges === "files") {
    return "It holds only for rendered objects, and a file may be a template that a later step fills in.";
  }
  if (isJoin(rule.condition) && target.seesOneObject) return target.seesOneObject;
  if (someNode(rule.condition, cutsTextAmbiguously)) {
    return "It cuts text with a pattern that repeats a part which would sooner match nothing, and engines differ on that.";
  }
  try {
    target.check(rule);
    return true;
  } catch (error) {
    if (error instanceof Inexpressible) return error.message;
    throw new Error(`Rule ${rule.id}: ${(error as Error).message}`, { cause: error });
  }
}
