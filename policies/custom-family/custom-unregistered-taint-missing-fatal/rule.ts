import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { isCustomWithoutUnregisteredTaint, userDataDoesTheJoin } from "../../lib/user-data/custom-family.ts";
import { UNREGISTERED_TAINT_REQUIRED } from "../../lib/releases/versions.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "custom-unregistered-taint-missing-fatal",
  severity: "error",
  summary: "No karpenter.sh/unregistered taint, on a release that requires it",
  versions: { karpenter: UNREGISTERED_TAINT_REQUIRED },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) => all(isCustomWithoutUnregisteredTaint(nodeClass), userDataDoesTheJoin(nodeClass)),
  at: ({ spec }) => spec.userData,
  message:
    "These nodes register without the taint karpenter.sh/unregistered, so this Karpenter release deletes each after 15 minutes.",
  remedy: "Have the kubelet register it, as with --register-with-taints=karpenter.sh/unregistered:NoExecute.",
  details: `Releases from 1.0.9, 1.1.4 and 1.2.2 only log the omission: see \`custom-unregistered-taint-missing\`.`,
  symptoms: ["missing required startup taint", "UnregisteredTaintNotFound"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
