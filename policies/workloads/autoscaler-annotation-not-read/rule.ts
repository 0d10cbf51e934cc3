import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { lacksAnnotation, readAnnotations, workloadOrPool } from "../../lib/disruption/protection-faults.ts";

const AUTOSCALER = "cluster-autoscaler.kubernetes.io";

export default rule({
  id: "autoscaler-annotation-not-read",
  severity: "info",
  summary: "An annotation that only Cluster Autoscaler reads",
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
  message: "Only Cluster Autoscaler reads this annotation. It does not stop Karpenter from disrupting its nodes.",
  remedy: 'Also add karpenter.sh/do-not-disrupt: "true".',
  details: `It is only advice, because the pods may run on nodes that Cluster Autoscaler still manages.`,
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go"],
});
