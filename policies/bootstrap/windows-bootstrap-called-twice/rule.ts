import { all, either, HERE, rule, seq } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { LINE_START } from "../../lib/patterns/lines.ts";
import { nodeClass } from "../../resources/index.ts";

const SCRIPT = "Start-EKSBootstrap";

const BY_PATH = seq(/([&.] *("[^"\n]*|'[^'\n]*|[^\s"']*)|[A-Z]:\S*|powershell[^\n#]* -File [^\n#]{0,120})/, SCRIPT);
const BY_VARIABLE = /[&.] *"?\$\w([^\n#]|`\r?\n)*-EKSClusterName/;
const INVOCATION = seq(LINE_START, /[ \t]*(<powershell> *)?/, HERE, either(BY_PATH, BY_VARIABLE));

export default rule({
  id: "windows-bootstrap-called-twice",
  severity: "warning",
  summary: "A call of Start-EKSBootstrap.ps1 under a Windows family",
  on: nodeClass,
  when: (nodeClass) =>
    all(familyIs(nodeClass, "Windows"), nodeClass.userData.contains(SCRIPT), nodeClass.userData.matches(INVOCATION)),
  at: ({ spec }) => spec.userData,
  message:
    "Karpenter runs Start-EKSBootstrap.ps1 after this call, so the node may register without the pool's taints, labels and kubelet settings.",
  remedy: "Remove the call, or set amiFamily: Custom.",
  details: `Under a Windows family, Karpenter puts the user data in front of its own call of the script.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/windows.go",
  ],
});
