import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { requiredTerms, someRequiredTerm, someRequiredTopologyKey } from "../../lib/scheduling/node-selection.ts";
import { isRemovedLabel, usesRemovedLabel } from "../../lib/labels/removed.ts";
import { daemonSet, workload } from "../../resources/index.ts";
import { renamePoolLabel } from "../../lib/fixes/scheduling.ts";

export default rule({
  id: "pod-selects-removed-label",
  severity: "error",
  summary: "A pod that requires a label from the Provisioner API",
  versions: releasesWith("alphaApiRemoved"),
  on: workload,
  when: ({ resource, podSpec }) =>
    any(
      podSpec.nodeSelector.some(isRemovedLabel),
      all(
        // Karpenter checks every term of a pod that it launches nodes for. To a DaemonSet they are only alternatives.
        any(not(resource.is(daemonSet)), requiredTerms(podSpec).every(usesRemovedLabel)),
        someRequiredTerm(podSpec, usesRemovedLabel),
      ),
      someRequiredTopologyKey(podSpec, isRemovedLabel),
    ),
  message:
    "Since Karpenter 0.33, no node has this label. Pods that require it stay Pending, and excluding it has no effect.",
  remedy:
    "Replace karpenter.sh/provisioner-name with karpenter.sh/nodepool. Remove karpenter.k8s.aws/instance-pods, which has no replacement.",
  fix: renamePoolLabel,
  details: `It covers \`nodeSelector\`, required node affinity and the topology keys of required constraints.
\`DoesNotExist\` on both the old key and \`karpenter.sh/nodepool\`, in one term, is the documented migration form and is left alone.
So is a DaemonSet that has another term without the old key.`,
  symptoms: ["is not allowed as it might interfere with the internal provisioning logic"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/labels.go"],
});
