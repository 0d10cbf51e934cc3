import { rule } from "../../../codegen/dsl/index.ts";
import { discardsTaint } from "../../lib/taints/replaced.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-taints-discarded",
  severity: "error",
  summary: "Taints in user data that Karpenter replaces",
  on: nodeClass,
  ...modelled(discardsTaint),
  at: ({ spec }) => spec.userData,
  message:
    "Karpenter replaces this list with the NodePool's taints. A taint that is only listed here never reaches the node.",
  remedy: "List the taints in the NodePool's taints or startupTaints, and remove them here.",
  details: `This holds for \`node-taints\` on Bottlerocket and, from Karpenter 1.0, for \`registerWithTaints\` on AL2023. Labels are merged, not replaced.
Under Custom the user data is the right place.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
