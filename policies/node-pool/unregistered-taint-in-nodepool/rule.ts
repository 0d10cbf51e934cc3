import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { nodePool, provisioner } from "../../resources/index.ts";
import { removeTaint } from "../../lib/fixes/scheduling.ts";

export default rule({
  id: "unregistered-taint-in-nodepool",
  severity: "error",
  summary: "karpenter.sh/unregistered in a NodePool's taints",
  on: nodePool,
  when: ({ resource, taints, startupTaints }, cluster) => {
    const removesIt = all(cluster.runs("karpenter", ">=1.0.0"), not(resource.is(provisioner)));
    return any(
      taints.some(({ key }) => key.equals(UNREGISTERED_TAINT).at(key)),
      startupTaints.some(({ key, effect }) =>
        all(key.equals(UNREGISTERED_TAINT), not(all(removesIt, effect.equals("NoExecute")))).at(key),
      ),
    );
  },
  message:
    "This NodePool lists the taint karpenter.sh/unregistered. Its nodes never initialize, or ordinary pods cannot use them.",
  remedy:
    "Remove it. With amiFamily: Custom, register karpenter.sh/unregistered:NoExecute with the kubelet in userData.",
  fix: removeTaint,
  details: `Karpenter looks for this taint on the Node before it copies the pool's taints there, so an entry in the pool never
satisfies the check. It removes only the \`NoExecute\` form, and only from 1.0.

A startup taint with another effect stays for good: the node never initializes, yet counts as capacity on its way, so no other
node is launched for the waiting pods. Under \`taints\`, Karpenter launches nodes only for pods that tolerate it.`,
  symptoms: ["StartupTaintsExist", "missing required startup taint", "did not tolerate taint"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
