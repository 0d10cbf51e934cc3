import { all, any, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeadmFlagMayKeepUnregistered, nodeadmHasTaintsFlag } from "../../lib/kubelet/taints.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

const TAINT_IN_CONFIG = uncommented(/key"?: *["']?/, UNREGISTERED_TAINT);

export default rule({
  id: "al2023-register-with-taints-flag",
  summary: "A --register-with-taints flag that replaces Karpenter's taints",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: (nodeClass) => {
        const { userData } = nodeClass;
        const configHasTaint = any(
          familyIs(nodeClass, "AL2023"),
          all(familyIs(nodeClass, "Custom"), userData.matches(TAINT_IN_CONFIG)),
        );
        return all(configHasTaint, nodeadmHasTaintsFlag(userData), not(nodeadmFlagMayKeepUnregistered(userData)));
      },
      message:
        "This flag replaces all the taints in the kubelet's configuration, so nodes register without the taint karpenter.sh/unregistered.",
      symptoms: ["missing required startup taint", "UnregisteredTaintMissing", "UnregisteredTaintNotFound"],
    },
    {
      id: "al2023-taints-flag-replaces-pool-taints",
      severity: "warning",
      when: (nodeClass) => all(familyIs(nodeClass, "AL2023"), nodeadmFlagMayKeepUnregistered(nodeClass.userData)),
      message:
        "This flag replaces the NodePool's taints when the node registers. Karpenter does not see the taints in the flag, so it may launch nodes that pods cannot use.",
    },
  ],
  remedy: "Remove the flag, and list the taints in the NodePool's spec.template.spec.taints.",
  details: `Under AL2023, Karpenter writes its taints to \`registerWithTaints\`, and a flag wins over the file. The rendered user data therefore shows
the taint that the node then lacks. The same holds under Custom when the NodeConfig lists the taint there. \`--node-labels\` is safe: it adds up.

It is a warning if the flag keeps \`karpenter.sh/unregistered\`, or is filled in later, because nodes then do register. Karpenter adds the
pool's taints afterwards, but it knows nothing of a taint that only the flag lists.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/kubelet/environment.go",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
    "https://github.com/aws/karpenter-provider-aws/issues/7486",
  ],
});
