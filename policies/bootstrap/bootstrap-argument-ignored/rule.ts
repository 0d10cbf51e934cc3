import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { ignoredArguments } from "../../../karpenter/user-data/node/faults.ts";
import { continuationIsBroken, hasStrayOption, valueMayBeSplit } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "bootstrap-argument-ignored",
  severity: "error",
  summary: "An argument that bootstrap.sh ignores",
  on: userDataOwner,
  ...modelled((owner, read) => {
    const { userData } = owner;
    const isStray = all(hasStrayOption(userData), not(valueMayBeSplit(userData)));
    return read(owner, { portable: () => any(continuationIsBroken(userData), isStray), model: ignoredArguments });
  }),
  at: ({ spec }) => spec.userData,
  message:
    "bootstrap.sh does not recognise this argument. It ignores it with no error, or uses it as the cluster name.",
  remedy:
    "Write --option value, with a space. Put kubelet flags inside --kubelet-extra-args. Put nothing after a backslash that continues a line.",
  fix,
  details: `The script knows only its own options, each as one exact word. This reports \`--option=value\`, a kubelet flag or a misspelt option
given to the script, and arguments on the line after a missing backslash or a backslash with a space behind it.`,
  symptoms: ["--kubelet-extra-args: command not found", "Node not registered with cluster"],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
