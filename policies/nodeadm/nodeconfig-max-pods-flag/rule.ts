import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { agreesWithKubelet } from "../../lib/kubelet/max-pods.ts";
import { specHolds } from "../../lib/user-data/node-config.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

const FLAG = /--max-pods[= ]/;

export default rule({
  id: "nodeconfig-max-pods-flag",
  severity: "warning",
  summary: "A --max-pods flag that Karpenter does not see",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  when: (nodeClass) =>
    all(
      familyIs(nodeClass, "AL2023"),
      nodeClass.userData.contains("--max-pods"),
      specHolds(nodeClass.userData, FLAG),
      not(agreesWithKubelet(nodeClass, FLAG)),
    ),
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
