import { all, HERE, not, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { flagsNamed } from "../../../karpenter/user-data/kubelet/kubelet.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { nodeadmFlagsHold } from "../../lib/kubelet/arguments.ts";
import { agreesWithKubelet } from "../../lib/kubelet/max-pods.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

const FLAG = /--max-pods[= ]/;

const otherLimits: Find = ({ kubelets }, [own]) => {
  const started = kubelets.filter(({ startedBy, runs }) => startedBy === "nodeadm" && runs === "surely");
  const flags = started.flatMap(({ commandLine }) => flagsNamed(commandLine, "max-pods").slice(-1));
  return at(flags.filter(({ value }) => value?.text !== String(own)).map(({ argument }) => argument));
};

export default rule({
  id: "nodeconfig-max-pods-flag",
  severity: "warning",
  summary: "A --max-pods flag that Karpenter does not see",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  ...modelled((nodeClass, read) => {
    const { userData, spec } = nodeClass;
    const portable = (): Condition =>
      all(
        userData.contains("--max-pods"),
        nodeadmFlagsHold(userData, HERE, FLAG),
        not(agreesWithKubelet(nodeClass, FLAG)),
      );
    return all(
      familyIs(nodeClass, "AL2023"),
      read(nodeClass, { portable, model: otherLimits, beside: [spec.kubelet.maxPods] }),
    );
  }),
  at: ({ spec }) => spec.userData,
  message:
    "This flag sets the node's pod limit, but Karpenter schedules with its own number. Nodes get too many or too few pods.",
  remedy: "Set spec.kubelet.maxPods, and remove the flag.",
  details: `A kubelet flag wins over the configuration file that holds Karpenter's number. The same number in both places is left alone.`,
  symptoms: ["Too many pods"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/merge.go",
  ],
});
