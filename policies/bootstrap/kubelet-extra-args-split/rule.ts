import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { splitValues } from "../../../karpenter/user-data/node/call-faults.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { extraArgsInCurlyQuotes, kubeletFlagFollowsValue } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "kubelet-extra-args-split",
  severity: "error",
  summary: "Kubelet flags outside the quotes of --kubelet-extra-args",
  on: userDataOwner,
  ...modelled((owner, read) =>
    read(owner, {
      portable: () => all(kubeletFlagFollowsValue(owner.userData), not(extraArgsInCurlyQuotes(owner.userData))),
      model: ({ calls }) => at(calls.flatMap(splitValues)),
    }),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "--kubelet-extra-args takes only one shell word. The kubelet flags after the first are ignored, with no error.",
  remedy: "Put one pair of straight quotes around all the kubelet flags.",
  fix,
  details: `The usual causes are no quotes, a pair of quotes for each flag, and outer quotes that are escaped. Nodes typically come up
with their labels and without their taints. Quotes inside the value are neither needed nor reported.`,
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
