import { all, any, not, related, rule, type Cluster, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { has } from "../../../karpenter/releases/versions.ts";
import { GPU_PRESENT_LABEL } from "../../../karpenter/scheduling/labels.ts";
import {
  fitsNoPool,
  isPlatformLabel,
  needsKarpenterNode,
  requiresLabel,
  standsAlone,
} from "../../lib/scheduling/placement.ts";
import { definesLabel } from "../../lib/scheduling/requirements.ts";
import { nodePool, scheduledWorkload, type Workload } from "../../resources/index.ts";

/** Then a pool need not define the label, which `fitsNoPool` does not know. */
function requiresKnownGpuLabel({ podSpec }: Workload, cluster: Cluster): Condition {
  return all(
    has(cluster, "gpuPresentLabel"),
    requiresLabel(podSpec, (key) => key.equals(GPU_PRESENT_LABEL)),
  );
}

export default rule({
  id: "workload-matches-no-nodepool",
  summary: "Pods that match no NodePool",
  on: scheduledWorkload,
  at: ({ podSpec }) => podSpec.nodeSelector,
  cases: [
    {
      severity: "warning",
      fromAbsence: true,
      when: (subject, cluster) =>
        all(
          standsAlone(subject),
          needsKarpenterNode(subject.podSpec),
          any(cluster.isComplete, related(nodePool).hasMembers()),
          not(requiresKnownGpuLabel(subject, cluster)),
          fitsNoPool(subject.podSpec),
        ),
      message: "These pods need a node from Karpenter, but they match no NodePool. They will stay Pending.",
      symptoms: [
        "incompatible with nodepool",
        "incompatible with provisioner",
        "incompatible requirements",
        "did not tolerate",
      ],
    },
    {
      id: "workload-selects-undefined-label",
      severity: "info",
      when: (subject, cluster) => {
        const { podSpec } = subject;
        const isForOtherNodes = (key: Text): Condition =>
          any(not(isPlatformLabel(key)), key.endsWith("/nodegroup"), key.endsWith("/capacityType"));
        const pools = related(nodePool);
        return all(
          standsAlone(subject),
          requiresLabel(podSpec, (key) =>
            all(
              isForOtherNodes(key),
              not(key.startsWith("karpenter.")),
              not(pools.some((pool) => definesLabel(pool, key))),
            ),
          ),
          pools.hasMembers(),
          not(requiresKnownGpuLabel(subject, cluster)),
          fitsNoPool(podSpec),
        );
      },
      message:
        "These pods select a label that no NodePool defines, so Karpenter launches no node for them. That is fine if they are meant for other nodes.",
    },
  ],
  remedy:
    "Correct the selector, add the missing toleration, or add the label to a NodePool's spec.template.metadata.labels.",
  details: `Pods need a Karpenter node when they require one of Karpenter's labels, or a custom label that some pool defines. A pool is ruled out by its
name, by a conflicting requirement or label, by a custom label that it does not define, or by an untolerated entry in \`taints\`. The checker says which.

Startup taints, \`PreferNoSchedule\` and preferred terms rule nothing out, and one fitting affinity term is enough. Auto Mode's \`system\` and
\`general-purpose\` pools are taken to exist, and so are the tolerations that admission adds for GPUs and runtime classes. Under \`--complete\` it is an error.

A label that no pool defines is only \`info\`, because it may belong to a managed node group, which manifests do not show. From
Karpenter 1.16, which works out \`nvidia.com/gpu.present\` itself, pods that require that label are left alone.`,
  symptoms: ["could not schedule pod", "does not have known values"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/requirements.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
