import { all, ignores, not, only, clusterForm, related, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { deployment, nodePool, workload, type NodePool, type Workload } from "../../resources/index.ts";

const ID = "cilium-startup-taint-not-declared";

function lacksTaint({ taints, startupTaints }: NodePool): Condition {
  return all(...[startupTaints, taints].map((list) => not(list.some(({ key }) => key.endsWith("/agent-not-ready")))));
}

function taintsNodes({ podSpec }: Workload): Condition {
  return podSpec.containers.some(({ args }) =>
    args.some((arg) => arg.isOneOf(["--set-cilium-node-taints", "--set-cilium-node-taints=true"])),
  );
}

export default rule({
  id: ID,
  severity: "warning",
  summary: "A NodePool that does not list Cilium's startup taint",
  on: nodePool,
  when: (pool) => all(lacksTaint(pool), related(only(workload, deployment)).some(taintsNodes)),
  at: ({ startupTaints }) => startupTaints,
  message:
    "Cilium taints each new node until its agent is ready. This NodePool does not list that taint, so Karpenter launches extra nodes while it waits.",
  inCluster: clusterForm({
    on: only(workload, deployment),
    when: (operator) =>
      all(
        taintsNodes(operator),
        related(nodePool).some((pool) => all(lacksTaint(pool), not(ignores(pool.resource, ID)))),
      ),
    message:
      "This Cilium operator taints each new node. A NodePool does not list that taint, so Karpenter launches extra nodes while it waits.",
  }),
  remedy: "Add node.cilium.io/agent-not-ready to the NodePool's startupTaints, with the same effect that Cilium sets.",
  details: `It knows of the operator from \`--set-cilium-node-taints\` among a Deployment's arguments, and does not read Cilium's ConfigMap.
In a cluster the finding is on that Deployment.`,
  references: [
    "https://karpenter.sh/docs/concepts/nodepools/",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
