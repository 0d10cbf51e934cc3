import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { skipsTaintSync, poolTaintIsNotRegistered } from "../../lib/taints/undeclared.ts";
import { isCustomWithoutUnregisteredTaint } from "../../lib/user-data/custom-family.ts";

export default rule({
  id: "nodepool-taint-arrives-after-pods",
  severity: "warning",
  summary: "A NodePool taint that reaches Custom nodes too late",
  on: nodePool,
  when: (pool, cluster) =>
    nodeClassOf(pool, (own) =>
      all(
        isCustomWithoutUnregisteredTaint(own).named("lacks_unregistered_taint"),
        not(all(cluster.runs("karpenter", ">=1.5.0"), skipsTaintSync(own))),
        poolTaintIsNotRegistered(pool, own),
      ),
    ),
  message:
    "Nodes register without this taint and without karpenter.sh/unregistered. Pods can be scheduled on them before Karpenter adds the taint, and stay there.",
  remedy:
    "Register the taint karpenter.sh/unregistered:NoExecute in userData. Before Karpenter 1.0, register the NodePool's own taints there.",
  details: `With the unregistered taint in place, Custom user data need not repeat any taint of the pool.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
