import { all, any, not, only, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import type { Problem } from "../../../karpenter/problem.ts";
import { flagsNamed, TAINTS_FLAG } from "../../../karpenter/user-data/kubelet/kubelet.ts";
import { taintText } from "../../../karpenter/scheduling/taints.ts";
import { mayBeFilledIn, type Taint } from "../../../karpenter/user-data/kubelet/taints.ts";
import { isMasked } from "../../../karpenter/user-data/masked.ts";
import type { Boot } from "../../../karpenter/user-data/node/boot.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { isPlainTaintsFlag, nodeadmFlagMayKeepUnregistered, nodeadmHasTaintsFlag } from "../../lib/kubelet/taints.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { registersTaint } from "../../lib/user-data/node-config.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

const isUnregistered = ({ key, effect }: Taint): boolean => key === UNREGISTERED_TAINT && effect === "NoExecute";

/** The flag that counts, if it stands beside that taint in the configuration. */
function replacingFlags({ kubelets, launch }: Boot, { keepsTaint }: { keepsTaint: boolean }): Problem[] {
  return kubelets.flatMap(({ startedBy, runs, commandLine, taints, configuredTaints }) => {
    const flag = flagsNamed(commandLine, TAINTS_FLAG).at(-1);
    const isListed = launch.family === "AL2023" || configuredTaints.some(({ key }) => key === UNREGISTERED_TAINT);
    const mayKeep = taints.some(
      (taint) => isUnregistered(taint) || isMasked(taintText(taint)) || mayBeFilledIn(taint.key),
    );
    return flag && startedBy === "nodeadm" && runs === "surely" && isListed && mayKeep === keepsTaint
      ? at([flag.argument])
      : [];
  });
}

export default rule({
  id: "al2023-register-with-taints-flag",
  summary: "A --register-with-taints flag that replaces Karpenter's taints",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) => {
        const { userData } = nodeClass;
        const isListed = any(
          familyIs(nodeClass, "AL2023"),
          registersTaint(userData, seq(UNREGISTERED_TAINT, /["'\s]/)),
        );
        const portable = (): Condition =>
          all(
            nodeadmHasTaintsFlag(userData),
            isPlainTaintsFlag(userData),
            isListed,
            not(nodeadmFlagMayKeepUnregistered(userData)),
          );
        return all(
          familyIs(nodeClass, "AL2023", "Custom"),
          read(nodeClass, { portable, model: (node) => replacingFlags(node, { keepsTaint: false }) }),
        );
      }),
      message:
        "This flag replaces all the taints in the kubelet's configuration, so nodes register without the taint karpenter.sh/unregistered.",
      symptoms: ["missing required startup taint", "UnregisteredTaintMissing", "UnregisteredTaintNotFound"],
    },
    {
      id: "al2023-taints-flag-replaces-pool-taints",
      severity: "warning",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "AL2023"),
          read(nodeClass, {
            portable: () => nodeadmFlagMayKeepUnregistered(nodeClass.userData),
            model: (node) => replacingFlags(node, { keepsTaint: true }),
          }),
        ),
      ),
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
