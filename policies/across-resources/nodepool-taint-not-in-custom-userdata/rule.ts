import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { poolTaintIsNotRegistered, skipsTaintSync } from "../../lib/taints/undeclared.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodePool, nodePoolV1, type NodePool } from "../../resources/index.ts";

export default rule({
  id: "nodepool-taint-not-in-custom-userdata",
  severity: "error",
  summary: "A NodePool taint that never reaches its nodes",
  versions: releasesWith("taintSyncSkipped"),
  on: only(nodePool, nodePoolV1),
  ...modelled((pool: NodePool, read) =>
    nodeClassOf(pool, (own) => all(skipsTaintSync(own, read), poolTaintIsNotRegistered(pool, own, read))),
  ),
  message:
    "Nodes never get this taint. The userData tells Karpenter not to copy taints to the node, and does not register this one itself.",
  remedy: "Register the taint in userData, or remove the label karpenter.sh/do-not-sync-taints.",
  details: `Without that label Karpenter copies the taints, and Custom user data need not repeat them.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
