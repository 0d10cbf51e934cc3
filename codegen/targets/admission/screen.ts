// The API server converts the object for CEL once for a policy's match conditions, and three times more if they pass.
// That takes longer than most rules do, so a match condition leaves out the objects that plainly lack the fault.
import type { CompiledRule } from "../../ir/rule.ts";
import { printWithoutVariables } from "../../languages/cel/standalone.ts";
import type { Code } from "../../languages/cel/syntax.ts";
import { quickTestOf } from "../../simplify/quick-test.ts";
import { conditionOf } from "../target.ts";

/** Without white space. A longer test takes about as long as the rule, and makes the policy hard to read. */
const LONGEST_SCREEN = 4500;

const MOST_THOROUGH_FIRST = [4, 3, 2, 1].flatMap((breadth) =>
  [false, true].map((isShallow) => ({ breadth, isShallow })),
);

export function screenOf(rule: CompiledRule): Code | undefined {
  for (const thoroughness of MOST_THOROUGH_FIRST) {
    const test = quickTestOf(conditionOf(rule), thoroughness);
    if (test.kind === "constant") return undefined;
    const code = printWithoutVariables(test);
    if (code.text.replace(/\s/g, "").length <= LONGEST_SCREEN) return code;
  }
  return undefined;
}
