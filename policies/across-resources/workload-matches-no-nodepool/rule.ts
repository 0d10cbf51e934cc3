import { all, any, related, rule } from "../../../codegen/dsl/index.ts";
import { nodePool, scheduledWorkload } from "../../resources/index.ts";
import { fitsNoPool, needsKarpenterNode, standsAlone } from "../../lib/scheduling/placement.ts";

export default rule({
  id: "workload-matches-no-nodepool",
  severity: "warning",
  summary: "Pods that need a Karpenter node and fit no pool",
  fromAbsence: true,
  on: scheduledWorkload,
  when: (subject, cluster) =>
    all(
      standsAlone(subject),
      needsKarpenterNode(subject.podSpec),
      any(cluster.isComplete, related(nodePool).hasMembers()),
      fitsNoPool(subject.podSpec),
    ),
  at: ({ podSpec }) => podSpec.nodeSelector,
  message: "These pods need a node from Karpenter and no pool can give them one, so they stay Pending.",
  remedy: "Correct the selector, add the toleration, or define the label in a pool's template.",
  details: `Pods need a Karpenter node when they require one of Karpenter's labels, or a custom label that some pool defines. A pool is ruled out by its
name, by a conflicting requirement or label, by a custom label that it does not define, or by an untolerated entry in \`taints\`. The checker says which.

Startup taints, \`PreferNoSchedule\` and preferred terms rule nothing out, and one fitting affinity term is enough. Auto Mode's \`system\` and
\`general-purpose\` pools are taken to exist, and so are the tolerations that admission adds for GPUs and runtime classes. Under \`--complete\` it is an error.`,
  symptoms: [
    "could not schedule pod",
    "incompatible with nodepool",
    "incompatible with provisioner",
    "incompatible requirements",
    "does not have known values",
    "did not tolerate",
  ],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/requirements.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
