import { all, any, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { UNREGISTERED_TAINT_EXPECTED, UNREGISTERED_TAINT_REQUIRED } from "../../../karpenter/releases/versions.ts";
import { joinSteps } from "../../../karpenter/user-data/node/join.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { showsJoinStep } from "../../lib/user-data/cluster-join.ts";
import { isCustomWithoutUnregisteredTaint } from "../../lib/user-data/custom-family.ts";
import { modelled, type Find, type Read } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1, type NodeClass } from "../../resources/index.ts";

/** Nothing but the user data can be what starts the kubelet. */
function userDataDoesTheJoin(nodeClass: NodeClass, read: Read): Condition {
  const model: Find = (node) => joinSteps(node).length > 0;
  return any(
    imageIsStock(nodeClass),
    read(nodeClass, { portable: () => showsJoinStep(nodeClass.userData), model, needsKubelet: true }),
  );
}

export default rule({
  id: "custom-unregistered-taint-missing",
  summary: "Custom user data that does not register the taint karpenter.sh/unregistered",
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  at: ({ spec }) => spec.userData,
  cases: [
    {
      id: "custom-unregistered-taint-missing-fatal",
      severity: "error",
      versions: { karpenter: UNREGISTERED_TAINT_REQUIRED },
      ...modelled((nodeClass, read) =>
        all(isCustomWithoutUnregisteredTaint(nodeClass, read), userDataDoesTheJoin(nodeClass, read)),
      ),
      message:
        "These nodes register without the taint karpenter.sh/unregistered. Your Karpenter release requires it, and deletes each node after 15 minutes.",
      symptoms: ["UnregisteredTaintNotFound"],
    },
    {
      severity: "warning",
      versions: { karpenter: UNREGISTERED_TAINT_EXPECTED },
      ...modelled((nodeClass, read) => isCustomWithoutUnregisteredTaint(nodeClass, read)),
      message:
        "These nodes register without the taint karpenter.sh/unregistered. Pods can be scheduled on them before Karpenter adds the NodePool's taints.",
      symptoms: ["UnregisteredTaintMissing", "node claim registration error"],
    },
    {
      id: "custom-unregistered-taint-unconfirmed",
      severity: "info",
      versions: { karpenter: ">=1.0.0" },
      ...modelled((nodeClass, read) => isCustomWithoutUnregisteredTaint(nodeClass, read, true)),
      message:
        "These nodes may register without the taint karpenter.sh/unregistered. It is not in the userData, but a part of that is downloaded, encoded or computed.",
      symptoms: ["UnregisteredTaintMissing"],
    },
  ],
  remedy:
    "Give the kubelet --register-with-taints=karpenter.sh/unregistered:NoExecute, or the same taint in its configuration.",
  details: `Managed families add the taint; under Custom the user data must. The kubelet flag counts, as do nodeadm's
\`registerWithTaints\`, Bottlerocket's \`node-taints\` and their kin in other distributions, with any value. A comment, a pool's startup
taint and a later \`kubectl taint\` do not. Before Karpenter 1.0 nothing removes the taint, so do not add it there.

Releases from 1.0.9, 1.1.4 and 1.2.2 only log that the taint is missing. Earlier ones never register the node.`,
  symptoms: ["missing required startup taint"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
