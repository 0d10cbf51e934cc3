import { all, any, not, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { lacks, releasesWith } from "../../../karpenter/releases/versions.ts";
import { somePreferredTerm, someRequiredTerm } from "../../lib/scheduling/node-selection.ts";
import { reliesOnKarpenter } from "../../lib/scheduling/pod-placement.ts";
import { isRemovedLabel } from "../../lib/labels/removed.ts";
import { awsLabelsOf, HOSTNAME, KARPENTER_LABELS, NODE_CLASS_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { scheduledWorkload } from "../../resources/index.ts";
import { isReservedByKubernetes } from "../../resources/pool-labels.ts";

const KARPENTER_DOMAIN = /^(?:[^/]*\.)?karpenter\.(?:sh|k8s\.aws)\//;

export default rule({
  id: "pod-selects-restricted-label",
  severity: "warning",
  summary: "A pod that selects on a label that Karpenter reserves",
  versions: releasesWith("alphaApiRemoved"),
  on: scheduledWorkload,
  when: (pods, cluster) => {
    // A pool may name the node class's label, but a pod may not.
    const allowed = [...KARPENTER_LABELS, ...awsLabelsOf(cluster).filter((key) => key !== NODE_CLASS_LABEL)];
    const isRestricted = (key: Text): Condition =>
      any(
        all(key.matches(KARPENTER_DOMAIN), not(any(key.isOneOf(allowed), isRemovedLabel(key)))),
        all(lacks(cluster, "kubernetesDomainsOpen"), isReservedByKubernetes(key)),
      ).at(key);
    return all(
      any(
        pods.podSpec.nodeSelector.some(isRestricted),
        someRequiredTerm(pods.podSpec, ({ matchExpressions }) => matchExpressions.some(({ key }) => isRestricted(key))),
        all(
          lacks(cluster, "preferencesUnchecked"),
          somePreferredTerm(pods.podSpec, ({ matchExpressions }) =>
            matchExpressions.some(({ key }) =>
              any(isRestricted(key), isRemovedLabel(key), key.equals(HOSTNAME).at(key)),
            ),
          ),
        ),
      ),
      reliesOnKarpenter(pods),
    );
  },
  message:
    "Karpenter never launches a node for a pod that selects on this label. When the existing nodes are full, the pod stays Pending.",
  remedy: "Select on karpenter.sh/nodepool, on another well-known label, or on your own label.",
  details: `Under \`karpenter.sh\` and \`karpenter.k8s.aws\` only the well-known keys are allowed, with any operator and in any
required term. That rules out labels that nodes really have, such as \`karpenter.sh/initialized\`. Before Karpenter
1.9 most keys under \`kubernetes.io\` and \`k8s.io\` were reserved too.

Before Karpenter 1.5 a preferred term counts too, also one on the hostname or on a removed label.
DaemonSets and pods that are kept off Karpenter's nodes are left alone. That includes those that select
\`karpenter.sh/controller\`.`,
  symptoms: [
    "ignoring pod",
    "is not allowed as it might interfere with the internal provisioning logic",
    "label is restricted",
  ],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/provisioner.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/labels.go",
  ],
});
