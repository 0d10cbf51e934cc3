import { rule } from "../../../codegen/dsl/index.ts";
import { repeatLosesSomething } from "../../lib/kubelet/repeated-flags.ts";
import { anyUserData } from "../../resources/index.ts";

export default rule({
  id: "kubelet-flag-repeated",
  severity: "error",
  summary: "--kubelet-extra-args or --register-with-taints given twice",
  on: anyUserData,
  when: repeatLosesSomething,
  at: (userData) => userData,
  message:
    "Only the last --kubelet-extra-args or --register-with-taints counts: what the earlier one says is dropped with no message.",
  remedy: "Give it once: all flags in one pair of quotes, and all taints in one list with commas.",
  details: `nodeadm joins the \`flags\` of all its NodeConfigs into one command line. An empty last flag clears the taints.
\`--node-labels\` may be repeated, and so may the \`--node-taint\` of k3s and RKE2.`,
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/merge.go",
  ],
});
