import { all, any, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeadmFlagMayKeepUnregistered, nodeadmHasTaintsFlag } from "../../lib/kubelet/taints.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

const TAINT_IN_CONFIG = uncommented(/key"?: *["']?/, UNREGISTERED_TAINT);

export default rule({
  id: "al2023-register-with-taints-flag",
  severity: "error",
  summary: "A --register-with-taints flag that displaces karpenter.sh/unregistered",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) => {
    const { userData } = nodeClass;
    const configHasTaint = any(
      familyIs(nodeClass, "AL2023"),
      all(familyIs(nodeClass, "Custom"), userData.matches(TAINT_IN_CONFIG)),
    );
    return all(configHasTaint, nodeadmHasTaintsFlag(userData), not(nodeadmFlagMayKeepUnregistered(userData)));
  },
  at: ({ spec }) => spec.userData,
  message:
    "This flag replaces the whole list of taints in the kubelet's configuration, so nodes register without karpenter.sh/unregistered.",
  remedy: "Remove the flag and declare the taints in the pool.",
  details: `Under AL2023, Karpenter writes its taints to \`registerWithTaints\`, and a flag wins over the file. The rendered user data therefore shows
the taint that the node then lacks. The same holds under Custom when the NodeConfig lists the taint there. \`--node-labels\` is safe: it adds up.`,
  symptoms: ["missing required startup taint", "UnregisteredTaintMissing", "UnregisteredTaintNotFound"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/kubelet/environment.go",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
    "https://github.com/aws/karpenter-provider-aws/issues/7486",
  ],
});
