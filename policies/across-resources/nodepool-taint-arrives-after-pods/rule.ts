import { all, deferred, not, rule } from "../../../codegen/dsl/index.ts";
import { has } from "../../../karpenter/releases/versions.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { poolTaintIsNotRegistered, skipsTaintSync } from "../../lib/taints/undeclared.ts";
import { isCustomWithoutUnregisteredTaint } from "../../lib/user-data/custom-family.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodePool, type NodePool } from "../../resources/index.ts";

export default rule({
  id: "nodepool-taint-arrives-after-pods",
  severity: "warning",
  summary: "A NodePool taint that reaches Custom nodes too late",
  on: nodePool,
  ...modelled((pool: NodePool, read, cluster) =>
    nodeClassOf(pool, (own) =>
      all(
        isCustomWithoutUnregisteredTaint(own, read),
        deferred(() => not(all(has(cluster, "taintSyncSkipped"), skipsTaintSync(own, read)))),
        deferred(() => poolTaintIsNotRegistered(pool, own, read)),
      ),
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
