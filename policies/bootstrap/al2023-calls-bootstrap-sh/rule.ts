import { all, rule } from "../../../codegen/dsl/index.ts";
import { callsOf } from "../../../karpenter/user-data/node/faults.ts";
import { callsBootstrap } from "../../lib/shell/bootstrap-call.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "al2023-calls-bootstrap-sh",
  severity: "error",
  summary: "A call of bootstrap.sh on AL2023",
  on: nodeClass,
  ...modelled((nodeClass, read) =>
    all(
      runs(nodeClass, "AL2023"),
      read(nodeClass, {
        portable: callsBootstrap(nodeClass.userData),
        model: (node) => callsOf(node, { isCertain: true }),
      }),
    ),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "On AL2023, bootstrap.sh only prints an error and fails. Its arguments are not applied, and a script with set -e stops here.",
  remedy: "Remove the call. Move its settings to spec.kubelet, the NodePool or a NodeConfig.",
  details: `Under the AL2023 family the node still joins, without these settings. Under Custom it joins only if there is also a NodeConfig.
A call behind a condition is left alone, since that may ask which system it is on. A test that the file exists is no such guard: AL2023 ships a stub in its place.`,
  symptoms: ["bootstrap.sh has been removed from AL2023-based EKS AMIs"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/templates/al2023/runtime/rootfs/etc/eks/bootstrap.sh",
  ],
});
