import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { DISRUPTED_TAINT } from "../../lib/taints/keys.ts";
import { workload } from "../../resources/index.ts";

export default rule({
  id: "pod-tolerates-retired-taint",
  severity: "info",
  summary: "A toleration of karpenter.sh/disruption",
  versions: { karpenter: ">=1.0.0" },
  on: workload,
  when: ({ podSpec: { tolerations } }) =>
    all(
      tolerations.some(({ key }) => key.equals("karpenter.sh/disruption").at(key)),
      not(tolerations.some(({ key }) => key.equals(DISRUPTED_TAINT))),
    ),
  message: "Karpenter 1.0 renamed this taint, so this toleration has no effect. The pod is evicted like any other.",
  remedy:
    "If the pod must run until its node is gone, tolerate karpenter.sh/disrupted. Otherwise, remove the toleration.",
  details: `Tolerating both keys, as during an upgrade, is left alone.`,
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go"],
});
