import { all, rule } from "../../../codegen/dsl/index.ts";
import { reliesOnKarpenter } from "../../lib/scheduling/pod-placement.ts";
import { toleratesDisruption } from "../../lib/scheduling/tolerations.ts";
import { scheduledWorkload } from "../../resources/index.ts";

export default rule({
  id: "pod-tolerates-disruption-taint",
  severity: "warning",
  summary: "A pod that tolerates the taint of a node that is being removed",
  versions: { karpenter: ">=1.0.0" },
  on: scheduledWorkload,
  when: (pods) => all(toleratesDisruption(pods.podSpec), reliesOnKarpenter(pods)),
  message:
    "This pod tolerates karpenter.sh/disrupted, so Karpenter does not evict it. It is killed with its node, and its PodDisruptionBudget is ignored.",
  remedy: "Tolerate only the taints that the pod needs, and give each toleration a key.",
  details: `\`operator: Exists\` with no key tolerates every taint, this one included. Such a pod can also be scheduled onto a
node that is being drained. DaemonSets, a toleration for \`NoExecute\` alone, and pods that are kept off Karpenter's
nodes are left alone.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pdb/pdb.go",
  ],
});
