import type { Condition as ConditionNode } from "../ir/nodes.ts";
import { isJoin } from "../ir/traverse.ts";
import { Condition, toConditionNode, type ConditionLike } from "./conditions.ts";
import { atThisDepth } from "./loops.ts";

/**
 * The same condition, built only if the checker gets as far as it. It is for a large part behind a test that most
 * resources fail, since on a few files building the rules takes longer than running them. It may look at no other object.
 */
export function deferred(build: () => ConditionLike): Condition {
  const buildHere = atThisDepth(build);
  let built: ConditionNode | undefined;
  return new Condition({
    kind: "located",
    isDeferred: true,
    get condition(): ConditionNode {
      built ??= toConditionNode(buildHere());
      if (isJoin(built)) throw new Error("a deferred condition looks at other objects");
      return built;
    },
  });
}
