import { all, any, deferred, not, only, rule } from "../../../codegen/dsl/index.ts";
import { hasOverriddenBudget, isBlockedForGood, neverExpires } from "../../lib/disruption/budgets.ts";
import { isPermanentlyProtected } from "../../lib/disruption/do-not-disrupt.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "nodes-never-replaced",
  severity: "warning",
  summary: "Nodes that are never replaced",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodePool, nodePoolV1),
  when: (pool, cluster) =>
    all(
      neverExpires(pool),
      any(
        isPermanentlyProtected(pool.nodeAnnotations),
        deferred(() => all(isBlockedForGood(pool, "Drifted"), not(hasOverriddenBudget(pool, cluster)))),
      ),
    ),
  message:
    "These nodes never expire, and drift is always blocked. They never get a new AMI, new user data or a new Kubernetes version.",
  remedy: "Allow drift at certain hours, or set expireAfter to a duration such as 720h.",
  details: `Drift is blocked by a zero budget that always applies, or by \`karpenter.sh/do-not-disrupt\` in the template's
annotations. \`expireAfter: Never\` alone is sound, because drift still replaces nodes, and \`consolidateAfter: Never\`
does not stop drift.`,
  symptoms: ["DisruptionBlocked", "disruption is blocked through the"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
