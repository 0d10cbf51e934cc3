import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { DO_NOT_DISRUPT, isPermanentlyProtected } from "../../lib/disruption/do-not-disrupt.ts";
import { avoidsKarpenterNodes } from "../../lib/scheduling/pod-placement.ts";
import { daemonSet, workload } from "../../resources/index.ts";

export default rule({
  id: "do-not-disrupt-on-daemonset",
  severity: "warning",
  summary: "do-not-disrupt on the pods of a DaemonSet",
  versions: releasesWith("betaApi"),
  on: only(workload, daemonSet),
  when: (pods) => all(isPermanentlyProtected(pods.podMetadata.annotations), not(avoidsKarpenterNodes(pods))),
  at: ({ podMetadata }) => podMetadata.annotations.get(DO_NOT_DISRUPT),
  message: "Karpenter never consolidates a node that runs this DaemonSet, even if the node has no other pods.",
  remedy: "Remove the annotation here. Put it on the pods that must not be interrupted.",
  details: `Karpenter makes no exception for the pods of a DaemonSet. A duration, which runs out, and a DaemonSet that stays off
Karpenter's nodes are left alone.`,
  symptoms: ["DisruptionBlocked", 'pod has "karpenter.sh/do-not-disrupt" annotation'],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go"],
});
