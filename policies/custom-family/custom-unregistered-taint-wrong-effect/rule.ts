import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { registersTaintWithEffect } from "../../lib/taints/registered.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "custom-unregistered-taint-wrong-effect",
  severity: "error",
  summary: "karpenter.sh/unregistered registered with an effect other than NoExecute",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) =>
    all(
      isCustomWithFittingUserData(nodeClass),
      registersTaintWithEffect(nodeClass.userData, UNREGISTERED_TAINT, /(Prefer)?NoSchedule/),
    ),
  at: ({ spec }) => spec.userData,
  message:
    "Karpenter removes the taint karpenter.sh/unregistered only if its effect is NoExecute. This one is never removed, so pods stay Pending.",
  remedy: "Register only karpenter.sh/unregistered:NoExecute.",
  fix,
  details: `With \`NoSchedule\`, pods stay Pending and more nodes are launched for them. Having \`NoExecute\` as well does not help.`,
  symptoms: ["missing required startup taint", "UnregisteredTaintMissing"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
