import { all, any, only, relatedInNamespace, rule, type Condition } from "../../../codegen/dsl/index.ts";
import {
  nodePoolV1,
  workload,
  deployment,
  statefulSet,
  disruptionBudget,
  type NodePool,
} from "../../resources/index.ts";
import { neverAllowsEviction, selectsPods } from "../../lib/disruption/pod-disruption-budgets.ts";
import { isPermanentlyProtected, DO_NOT_DISRUPT } from "../../lib/disruption/do-not-disrupt.ts";
import { nodeGrace } from "../../lib/disruption/node-grace.ts";
import { someUsablePool } from "../../lib/scheduling/placement.ts";

export default rule({
  id: "do-not-disrupt-stalls-expiry",
  severity: "warning",
  summary: "Pods that never end and never allow eviction, on nodes that expire",
  versions: { karpenter: ">=1.0.0" },
  on: only(workload, deployment, statefulSet),
  when: (subject) => {
    const { annotations, labels } = subject.podMetadata;
    const isHeldByBudget = relatedInNamespace(disruptionBudget).some((budget) =>
      all(selectsPods(budget, labels), neverAllowsEviction(budget)),
    );
    const expiresWithoutDeadline = (pool: NodePool): Condition =>
      all(pool.resource.is(nodePoolV1), pool.lifetime.isPresent(), nodeGrace(pool).isAbsent());
    return all(
      any(isPermanentlyProtected(annotations), isHeldByBudget),
      someUsablePool(subject.podSpec, (pool) =>
        expiresWithoutDeadline(pool).because(pool.metadata.name, " expires its nodes and has no grace period"),
      ),
    );
  },
  at: ({ podMetadata }) => podMetadata.annotations.get(DO_NOT_DISRUPT),
  message:
    "These pods never end and cannot be evicted, so when their node expires it is tainted, half drained and never removed.",
  remedy: "Set expireAfter: Never to keep the protection, or a terminationGracePeriod to give it up.",
  details: `Nodes expire after 720 hours unless the pool says otherwise, and expiry starts a drain whatever the annotation or a budget says. A grace period bounds the wait,
but then the pod is deleted: see \`do-not-disrupt-overridden\`. From Karpenter 1.12 a duration in the annotation does part of each. Jobs end by themselves and are left alone.`,
  symptoms: ["FailedDraining", "Failed to drain node"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/node/termination/terminator/terminator.go",
  ],
});
