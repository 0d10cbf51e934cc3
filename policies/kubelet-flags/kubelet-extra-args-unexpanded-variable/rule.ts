import { rule } from "../../../codegen/dsl/index.ts";
import { unexpandedVariables } from "../../../karpenter/user-data/node/faults.ts";
import { hasDoubtfulVariable } from "../../lib/shell/extra-args-faults.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "kubelet-extra-args-unexpanded-variable",
  severity: "warning",
  summary: "A variable in single quotes in --kubelet-extra-args",
  on: userDataOwner,
  ...modelled((owner, read) =>
    read(owner, {
      portable: () => hasDoubtfulVariable(owner.userData),
      model: (node) => unexpandedVariables(node, "doubtful"),
    }),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "The shell does not expand a variable inside single quotes. Unless a template replaces it first, the kubelet gets the variable's name and exits.",
  remedy: "Use double quotes around the value.",
  details: `It reports a \`$NAME\` that the script does not set, and a \`\${NAME}\` that it does. Any other \`\${…}\` is taken for a placeholder.`,
  symptoms: ["invalid node labels"],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
