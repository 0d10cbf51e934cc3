import { only, rule } from "../../../codegen/dsl/index.ts";
import { isCustomWithoutUnregisteredTaint } from "../../lib/user-data/custom-family.ts";
import { UNREGISTERED_TAINT_EXPECTED } from "../../lib/releases/versions.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "custom-unregistered-taint-missing",
  severity: "warning",
  summary: "Custom user data that does not register karpenter.sh/unregistered",
  versions: { karpenter: UNREGISTERED_TAINT_EXPECTED },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: isCustomWithoutUnregisteredTaint,
  at: ({ spec }) => spec.userData,
  message:
    "These nodes register without the taint karpenter.sh/unregistered, so pods can land on them before the pool's taints do.",
  remedy: "Have the kubelet register it, as with --register-with-taints=karpenter.sh/unregistered:NoExecute.",
  details: `Managed families add the taint; under Custom the user data must. The kubelet flag counts, as do nodeadm's
\`registerWithTaints\`, Bottlerocket's \`node-taints\` and their kin in other distributions, with any value. A comment, a pool's startup
taint and a later \`kubectl taint\` do not. Before Karpenter 1.0 nothing removes the taint, so do not add it there.`,
  symptoms: ["missing required startup taint", "UnregisteredTaintMissing", "node claim registration error"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
