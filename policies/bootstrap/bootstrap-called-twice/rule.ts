import { all, either, HERE, rule, seq } from "../../../codegen/dsl/index.ts";
import { callsOf } from "../../../karpenter/user-data/node/faults.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { LINE_START } from "../../lib/patterns/lines.ts";
import { callsBootstrap, mayCallBootstrap } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const SCRIPT = "Start-EKSBootstrap";

const BY_PATH = seq(/([&.] *("[^"\n]*|'[^'\n]*|[^\s"']*)|[A-Z]:\S*|powershell[^\n#]* -File [^\n#]{0,120})/, SCRIPT);
const BY_VARIABLE = /[&.] *"?\$\w([^\n#]|`\r?\n)*-EKSClusterName/;
const INVOCATION = seq(LINE_START, /[ \t]*(<powershell> *)?/, HERE, either(BY_PATH, BY_VARIABLE));

export default rule({
  id: "bootstrap-called-twice",
  summary: "User data that runs the bootstrap script, which Karpenter also runs",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "AL2", "Ubuntu"),
          read(nodeClass, {
            portable: () => callsBootstrap(nodeClass.userData),
            model: (node) => callsOf(node, { isCertain: true }),
          }),
        ),
      ),
      message:
        "This call of bootstrap.sh starts the kubelet before Karpenter's own call. Nodes register without the NodePool's taints, labels and kubelet settings.",
      symptoms: ["missing required startup taint", "UnregisteredTaintMissing"],
    },
    {
      id: "bootstrap-may-be-called-twice",
      severity: "warning",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "AL2", "Ubuntu"),
          read(nodeClass, {
            portable: () => mayCallBootstrap(nodeClass.userData),
            model: (node) => callsOf(node, { isCertain: false }),
          }),
        ),
      ),
      message:
        "If this call of bootstrap.sh runs, it starts the kubelet before Karpenter's own call. Nodes then register without the NodePool's taints and labels.",
    },
    {
      id: "windows-bootstrap-called-twice",
      severity: "warning",
      when: (nodeClass) =>
        all(
          familyIs(nodeClass, "Windows"),
          nodeClass.userData.contains(SCRIPT),
          nodeClass.userData.matches(INVOCATION),
        ),
      message:
        "Karpenter runs Start-EKSBootstrap.ps1 again after this call. Nodes may register without the NodePool's taints, labels and kubelet settings.",
    },
  ],
  remedy: "Remove the call, and put its settings in the kubelet block and the NodePool. Or set amiFamily: Custom.",
  details: `Karpenter appends its own call of \`bootstrap.sh\`. That one only asks systemd to start the kubelet, which by then is running with
the arguments of the first. Commands that merely name the script, such as \`sed\` and \`chmod\`, are left alone.
A call behind a condition is a warning.

Under a Windows family, Karpenter puts the user data in front of its own call of the script.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/windows.go",
  ],
});
