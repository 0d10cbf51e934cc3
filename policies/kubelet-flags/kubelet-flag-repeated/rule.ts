import { any, rule } from "../../../codegen/dsl/index.ts";
import { repeats } from "../../../karpenter/user-data/node/faults.ts";
import { repeatLosesSomething, repeatsIn } from "../../lib/kubelet/repeated-flags.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "kubelet-flag-repeated",
  summary: "--kubelet-extra-args or --register-with-taints given twice",
  on: userDataOwner,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((owner, read) =>
        read(owner, {
          portable: () => repeatLosesSomething(owner.userData),
          model: (node) => repeats(node).filter(({ losesSomething }) => losesSomething),
        }),
      ),
      message:
        "Only the last --kubelet-extra-args or --register-with-taints is used. The earlier one is ignored, with no error.",
    },
    {
      id: "kubelet-flag-repeated-needlessly",
      severity: "info",
      ...modelled((owner, read) =>
        read(owner, {
          portable: () => any(...repeatsIn(owner.userData).map(({ isRepeated }) => isRepeated)),
          model: repeats,
        }),
      ),
      message:
        "Only the last --kubelet-extra-args or --register-with-taints is used. Nothing is lost today, but a change to the earlier one will have no effect.",
    },
  ],
  remedy: "Give it once. Put all flags inside one pair of quotes, and all taints in one comma-separated list.",
  details: `nodeadm joins the \`flags\` of all its NodeConfigs into one command line. An empty last flag clears the taints.
\`--node-labels\` may be repeated, and so may the \`--node-taint\` of k3s and RKE2.

It is \`info\` if the last occurrence repeats all that the earlier ones say.`,
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/merge.go",
  ],
});
