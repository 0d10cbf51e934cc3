import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { lacksAnnotation, readAnnotations, workloadOrPool } from "../../lib/disruption/protection-faults.ts";

const AUTOSCALER = "cluster-autoscaler.kubernetes.io";

export default rule({
  id: "autoscaler-annotation-not-read",
  severity: "info",
  summary: "Protection that only Cluster Autoscaler honours",
  on: workloadOrPool,
  when: (resource, cluster) => {
    const annotations = readAnnotations(resource);
    const [ofPod, ofNode] = [
      annotations.get(`${AUTOSCALER}/safe-to-evict`),
      annotations.get(`${AUTOSCALER}/scale-down-disabled`),
    ];
    return all(
      any(ofPod.equals("false").at(ofPod), ofNode.equals("true").at(ofNode)),
      lacksAnnotation(resource, cluster),
    );
  },
  message: "Karpenter ignores Cluster Autoscaler's annotations, so on its nodes this protects nothing.",
  remedy: 'Add karpenter.sh/do-not-disrupt: "true" beside it.',
  details: `It is only advice, because the pods may run on nodes that Cluster Autoscaler still manages.`,
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go"],
});
