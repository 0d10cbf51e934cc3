import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeadmFlagMayKeepUnregistered } from "../../lib/kubelet/taints.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "al2023-taints-flag-replaces-pool-taints",
  severity: "warning",
  summary: "A --register-with-taints flag that displaces the pool's taints",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) => all(familyIs(nodeClass, "AL2023"), nodeadmFlagMayKeepUnregistered(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message:
    "This flag replaces the taints that Karpenter configures, so nodes register with only these, and Karpenter does not schedule for them.",
  remedy: "Remove the flag and declare the taints in the pool.",
  details: `The flag keeps \`karpenter.sh/unregistered\`, or is filled in later, so nodes do register. Karpenter adds the pool's taints afterwards,
but it knows nothing of a taint that only the flag lists.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
  ],
});
