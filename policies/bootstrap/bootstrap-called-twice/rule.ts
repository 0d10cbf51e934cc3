import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { callsBootstrap } from "../../lib/shell/bootstrap-call.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bootstrap-called-twice",
  severity: "error",
  summary: "A call of bootstrap.sh under a family that calls it too",
  on: nodeClass,
  when: (nodeClass) => all(familyIs(nodeClass, "AL2", "Ubuntu"), callsBootstrap(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message:
    "This call starts the kubelet before Karpenter's own does, so nodes register without the pool's taints, labels and kubelet settings.",
  remedy: "Remove the call and use the kubelet settings and the pool, or set amiFamily: Custom.",
  details: `Karpenter appends its own call of \`bootstrap.sh\`. That one only asks systemd to start the kubelet, which by then is running with
the arguments of the first. Commands that merely name the script, such as \`sed\` and \`chmod\`, are left alone.`,
  symptoms: ["missing required startup taint", "UnregisteredTaintMissing"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
  ],
});
