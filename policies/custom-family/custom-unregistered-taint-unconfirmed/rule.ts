import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { mayHideTaints, showsNoUnregisteredTaint } from "../../lib/taints/registered.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "custom-unregistered-taint-unconfirmed",
  severity: "info",
  summary: "Custom user data that may or may not register karpenter.sh/unregistered",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) =>
    all(
      isCustomWithFittingUserData(nodeClass),
      showsNoUnregisteredTaint(nodeClass.userData),
      mayHideTaints(nodeClass.userData),
    ),
  at: ({ spec }) => spec.userData,
  message:
    "The taint karpenter.sh/unregistered cannot be seen here, and part of the user data is fetched, encoded or computed.",
  remedy: "Check that the kubelet registers with karpenter.sh/unregistered:NoExecute.",
  symptoms: ["missing required startup taint", "UnregisteredTaintMissing"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
