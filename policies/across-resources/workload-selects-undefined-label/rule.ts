import { all, any, not, related, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { nodePool, scheduledWorkload } from "../../resources/index.ts";
import {
  fitsNoPool,
  requiresLabel,
  isPlatformLabel,
  needsKarpenterNode,
  standsAlone,
} from "../../lib/scheduling/placement.ts";
import { definesLabel } from "../../lib/scheduling/requirements.ts";

export default rule({
  id: "workload-selects-undefined-label",
  severity: "info",
  summary: "Pods that select a label which no pool gives",
  on: scheduledWorkload,
  when: (subject) => {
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
      not(needsKarpenterNode(podSpec)),
      fitsNoPool(podSpec),
    );
  },
  at: ({ podSpec }) => podSpec.nodeSelector,
  message: "No pool defines a label that these pods select, so Karpenter launches no node for them.",
  remedy: "Unless they are meant for other nodes, define the label in a pool's template or select one that a pool has.",
  details: `It is advice because the label may belong to a managed node group, which manifests do not show.`,
  symptoms: ["does not have known values", "could not schedule pod"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/requirements.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
