import { HERE, rule, seq } from "../../../codegen/dsl/index.ts";
import { unquotedVariables } from "../../../karpenter/user-data/node/call-faults.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { extraArgsStartWith } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "kubelet-extra-args-unquoted-variable",
  severity: "warning",
  summary: "An unquoted variable as the value of --kubelet-extra-args",
  on: userDataOwner,
  ...modelled((owner, read) =>
    read(owner, {
      portable: () => extraArgsStartWith(owner.userData, seq(HERE, /\$[A-Za-z_{(]/)),
      model: ({ calls }) => at(calls.flatMap(unquotedVariables)),
    }),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "This variable has no quotes, so the shell splits it at its spaces. Every kubelet flag in it after the first is ignored.",
  remedy: "Put double quotes around the variable.",
  fix,
  details: `If the variable is empty, the option takes the next argument as its value instead.`,
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
