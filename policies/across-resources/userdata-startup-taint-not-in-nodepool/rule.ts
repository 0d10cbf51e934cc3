import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";
import { registersUndeclaredTaint, soundsTemporary } from "../../lib/taints/undeclared.ts";

export default rule({
  id: "userdata-startup-taint-not-in-nodepool",
  severity: "warning",
  summary: "A temporary taint in user data that the NodePool does not list",
  on: nodePool,
  when: (pool, cluster) =>
    registersUndeclaredTaint(pool, (key) => {
      const isExpected = all(cluster.runs("karpenter", ">=1.13.0"), key.startsWith("readiness.k8s.io/"));
      return all(soundsTemporary(key), not(isExpected));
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
