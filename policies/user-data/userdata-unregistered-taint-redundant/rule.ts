import { only, rule } from "../../../codegen/dsl/index.ts";
import { discardsOnlyUnregistered } from "../../lib/taints/replaced.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "userdata-unregistered-taint-redundant",
  severity: "info",
  summary: "karpenter.sh/unregistered in user data that does not need it",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  ...modelled(discardsOnlyUnregistered),
  at: ({ spec }) => spec.userData,
  message:
    "Karpenter replaces this list and adds the taint karpenter.sh/unregistered itself, so this entry has no effect.",
  remedy: "Remove it. Only amiFamily: Custom needs it.",
  details: `It is often left over from a class that used to be Custom.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
