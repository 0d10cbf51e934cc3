import { all, only, rule } from "../../../codegen/dsl/index.ts";
import type { Problem } from "../../../karpenter/problem.ts";
import type { Boot } from "../../../karpenter/user-data/node/boot.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { registersTaintWithEffect } from "../../lib/taints/registered.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";
import fix from "./fix.ts";

const WRONG_EFFECT = /(Prefer)?NoSchedule/;

function wrongEffects({ kubelets }: Boot): Problem[] {
  return kubelets
    .flatMap(({ taints }) => taints)
    .filter(({ key, effect }) => key === UNREGISTERED_TAINT && WRONG_EFFECT.exec(effect)?.[0] === effect)
    .map(({ writtenEffect, offset }) => ({ offset: writtenEffect?.offset ?? offset }));
}

export default rule({
  id: "custom-unregistered-taint-wrong-effect",
  severity: "error",
  summary: "karpenter.sh/unregistered registered with an effect other than NoExecute",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  ...modelled((nodeClass, read) =>
    all(
      isCustomWithFittingUserData(nodeClass),
      read(nodeClass, {
        portable: () => registersTaintWithEffect(nodeClass, UNREGISTERED_TAINT, WRONG_EFFECT),
        model: wrongEffects,
        needsKubelet: true,
      }),
    ),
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
