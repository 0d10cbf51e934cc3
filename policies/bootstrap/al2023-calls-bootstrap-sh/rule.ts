import { all, any, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { callsOf } from "../../../karpenter/user-data/node/faults.ts";
import { callsBootstrap } from "../../lib/shell/bootstrap-call.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { standaloneUserData, userDataOwner, type NodeClass } from "../../resources/index.ts";

function callsItWhere(isAl2023: (nodeClass: NodeClass) => Condition): ReturnType<typeof modelled<NodeClass>> {
  return modelled((nodeClass, read) =>
    all(
      isAl2023(nodeClass),
      read(nodeClass, {
        portable: () => callsBootstrap(nodeClass.userData),
        model: (node) => callsOf(node, { isCertain: true }),
      }),
    ),
  );
}

export default rule({
  id: "al2023-calls-bootstrap-sh",
  severity: "error",
  summary: "A call of bootstrap.sh on AL2023",
  on: userDataOwner,
  when: callsItWhere((nodeClass) => runs(nodeClass, "AL2023")).when,
  exactly: callsItWhere((nodeClass) =>
    any(runs(nodeClass, "AL2023"), nodeClass.resource.as(standaloneUserData).spec.image.equals("AL2023")),
  ).exactly,
  at: ({ spec }) => spec.userData,
  message:
    "On AL2023, bootstrap.sh only prints an error and fails. Its arguments are not applied, and a script with set -e stops here.",
  remedy: "Remove the call. Move its settings to spec.kubelet, the NodePool or a NodeConfig.",
  details: `Under the AL2023 family the node still joins, without these settings. Under Custom it joins only if there is also a NodeConfig.
A call behind a condition is left alone, since that may ask which system it is on. A test that the file exists is no such guard: AL2023 ships a stub in its place.

Outside Karpenter, it is the user data of a Terraform node group whose \`ami_type\` is one of AL2023.`,
  symptoms: ["bootstrap.sh has been removed from AL2023-based EKS AMIs"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/templates/al2023/runtime/rootfs/etc/eks/bootstrap.sh",
  ],
});
