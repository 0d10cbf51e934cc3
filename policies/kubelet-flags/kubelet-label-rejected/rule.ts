import { any, rule } from "../../../codegen/dsl/index.ts";
import { rejectedLabels } from "../../../karpenter/user-data/node/faults.ts";
import { distributionHasReservedLabel, hasRejectedLabel } from "../../lib/kubelet/labels.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "kubelet-label-rejected",
  severity: "error",
  summary: "A label that the kubelet refuses to set",
  on: userDataOwner,
  ...modelled((owner, read) =>
    any(
      read(owner, { portable: () => hasRejectedLabel(owner.userData), model: rejectedLabels }),
      distributionHasReservedLabel(owner.userData),
    ),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "This label's key is reserved for Kubernetes, or it is not a valid key=value. The kubelet exits, and the node never joins the cluster.",
  remedy: "Use a key in your own domain, and a value of at most 63 letters, digits, dots, dashes and underscores.",
  details: `Of \`kubernetes.io\` and \`k8s.io\`, a kubelet may set only what is under \`node.kubernetes.io\` and \`kubelet.kubernetes.io\`, and the labels for
architecture, system, host name, instance type, zone and region. From Karpenter 1.9 a pool's labels may hold \`node-role.kubernetes.io/…\`,
because the controller applies them. The rule reads \`--node-labels\`, Bottlerocket's \`node-labels\`, and the \`node-label\` of k3s and RKE2.`,
  symptoms: ["unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels", "invalid node labels"],
  references: ["https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/"],
});
