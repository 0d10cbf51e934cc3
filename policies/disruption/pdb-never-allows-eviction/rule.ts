import { all, rule } from "../../../codegen/dsl/index.ts";
import { neverAllowsEviction } from "../../lib/disruption/pod-disruption-budgets.ts";
import { disruptionBudget } from "../../resources/index.ts";

export default rule({
  id: "pdb-never-allows-eviction",
  severity: "warning",
  summary: "A PodDisruptionBudget that refuses every eviction",
  on: disruptionBudget,
  when: (budget) => all(budget.spec.selector.isPresent(), neverAllowsEviction(budget)),
  message:
    "This budget refuses every eviction, so nodes that hold its pods are never consolidated and their drains hang.",
  remedy: "Allow one disruption, for instance with maxUnavailable: 1, and run enough replicas.",
  details: `Each refused eviction is answered with HTTP 429, which looks like rate limiting and is not. If the NodePool has a
\`terminationGracePeriod\`, the pods are deleted when it ends, whatever the budget says.

A budget with no selector covers no pod and is left alone. Some database operators write such budgets on purpose: exempt those.`,
  symptoms: ["prevents pod evictions", "FailedDraining"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pdb/pdb.go"],
});
