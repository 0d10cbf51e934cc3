import { rule } from "../../../codegen/dsl/index.ts";
import { registersUndeclaredTaint } from "../../lib/taints/undeclared.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodePool, type NodePool } from "../../resources/index.ts";

export default rule({
  id: "userdata-startup-taint-not-in-nodepool",
  severity: "warning",
  summary: "A temporary taint in user data that the NodePool does not list",
  on: nodePool,
  ...modelled((pool: NodePool, read, cluster) => {
    const expected = cluster.runs("karpenter", ">=1.13.0") ? "readiness.k8s.io/" : undefined;
    return registersUndeclaredTaint(pool, read, { isTemporary: true, expected });
  }),
  at: ({ startupTaints }) => startupTaints,
  message:
    "The userData registers a taint that this NodePool does not list. Until an agent removes it, Karpenter launches extra nodes for the Pending pods.",
  remedy: "Add the taint to startupTaints in every NodePool that uses the node class.",
  details: `A taint counts as temporary if its key says so, as \`agent-not-ready\` does.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
