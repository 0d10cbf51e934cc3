import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { covers, isAlwaysActive, isZero, neverExpires } from "../../lib/disruption/budgets.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "expiry-ignores-budget",
  severity: "info",
  summary: "A budget window that does not stop nodes from expiring",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodePool, nodePoolV1),
  when: (pool) =>
    all(
      not(neverExpires(pool)),
      pool.disruption.budgets.some((budget) =>
        all(isZero(budget), covers(budget, "Drifted"), covers(budget, "Underutilized"), not(isAlwaysActive(budget))).at(
          budget,
        ),
      ),
    ),
  message:
    "This budget does not stop expiry. A node that reaches expireAfter (720h by default) is drained even while the budget allows 0 nodes.",
  remedy: "If no node may be drained in this window, set expireAfter: Never. Drift still replaces old nodes.",
  details: `Before Karpenter 1.0 expiry obeyed budgets, so a freeze carried over from v1beta1 protects less than it did. A zero
budget for only drift or only consolidation is not taken for a freeze.`,
  symptoms: ["deleting expired nodeclaim"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
  ],
});
