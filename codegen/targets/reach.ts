import type { CompiledRule } from "../ir/rule.ts";
import { isJoin } from "../ir/traverse.ts";
import { Inexpressible } from "../languages/inexpressible.ts";
import type { Target } from "./target.ts";

/** True, or the reason why the target leaves the rule out. */
export type Reach = true | string;

export function reachOf(rule: CompiledRule, target: Target): Reach {
  if (rule.stage === "source" && target.judges === "admission") {
    return "The API server rejects or prunes this fault before admission, so a policy there could never fire.";
  }
  if (rule.stage === "rendered" && target.judges === "files") {
    return "It holds only for rendered objects, and a file may be a template that a later step fills in.";
  }
  if (isJoin(rule.condition) && target.seesOneObject) return target.seesOneObject;
  try {
    target.check(rule);
    return true;
  } catch (error) {
    if (error instanceof Inexpressible) return error.message;
    throw new Error(`Rule ${rule.id}: ${(error as Error).message}`, { cause: error });
  }
}
