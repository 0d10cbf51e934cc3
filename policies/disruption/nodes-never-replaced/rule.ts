import { all, any, not, only, rule } from "../../../codegen/dsl/index.ts";
import { hasOverriddenBudget, isBlockedForGood, neverExpires } from "../../lib/disruption/budgets.ts";
import { isPermanentlyProtected } from "../../lib/disruption/do-not-disrupt.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "nodes-never-replaced",
  severity: "warning",
  summary: "Nodes that neither expire nor drift",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodePool, nodePoolV1),
  when: (pool) =>
    all(
      neverExpires(pool),
      any(
        isPermanentlyProtected(pool.nodeAnnotations),
        all(isBlockedForGood(pool, "Drifted"), not(hasOverriddenBudget(pool))),
      ),
    ),
  message:
    "Nodes never expire and drift is blocked for good, so a new AMI, user data or Kubernetes version never reaches them.",
  remedy: "Allow drift in a window, or set expireAfter to a duration.",
  details: `Drift is blocked by a zero budget that always applies, or by \`karpenter.sh/do-not-disrupt\` in the template's
annotations. \`expireAfter: Never\` alone is sound, because drift still replaces nodes, and \`consolidateAfter: Never\`
does not stop drift.`,
  symptoms: ["DisruptionBlocked", "disruption is blocked through the"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
