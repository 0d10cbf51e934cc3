import { any, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { somePreferredTerm, somePreferredTopologyKey } from "../../lib/scheduling/node-selection.ts";
import { isRemovedLabel, usesRemovedLabel } from "../../lib/labels/removed.ts";
import { workload } from "../../resources/index.ts";
import { renamePoolLabel } from "../../lib/fixes/scheduling.ts";

export default rule({
  id: "pod-prefers-removed-label",
  severity: "warning",
  summary: "A pod that prefers a label from the Provisioner API",
  versions: releasesWith("alphaApiRemoved"),
  on: workload,
  when: ({ podSpec }) =>
    any(somePreferredTerm(podSpec, usesRemovedLabel), somePreferredTopologyKey(podSpec, isRemovedLabel)),
  message: "Since Karpenter 0.33, no node has this label, so this preference never holds.",
  remedy:
    "Replace karpenter.sh/provisioner-name with karpenter.sh/nodepool. Remove karpenter.k8s.aws/instance-pods, which has no replacement.",
  fix: renamePoolLabel,
  details: `It covers preferred node affinity, preferred pod affinity, and spread constraints with \`ScheduleAnyway\`.
Before Karpenter 1.5, such a preferred node affinity also makes it ignore the pod, which \`pod-selects-restricted-label\` reports.`,
  symptoms: ["relaxing soft constraints"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/labels.go"],
});
