import { all, not, only, related, rule } from "../../../codegen/dsl/index.ts";
import { nodePool, workload, deployment } from "../../resources/index.ts";

export default rule({
  id: "cilium-startup-taint-not-declared",
  severity: "warning",
  summary: "A NodePool that does not list Cilium's startup taint",
  on: nodePool,
  when: (pool) =>
    all(
      not(pool.startupTaints.some(({ key }) => key.endsWith("/agent-not-ready"))),
      not(pool.taints.some(({ key }) => key.endsWith("/agent-not-ready"))),
      related(only(workload, deployment)).some(({ podSpec }) =>
        podSpec.containers.some(({ args }) =>
          args.some((arg) => arg.isOneOf(["--set-cilium-node-taints", "--set-cilium-node-taints=true"])),
        ),
      ),
    ),
  at: ({ startupTaints }) => startupTaints,
  message:
    "Cilium taints each new node until its agent is ready. This NodePool does not list that taint, so Karpenter launches extra nodes while it waits.",
  remedy: "Add node.cilium.io/agent-not-ready to startupTaints, with the same effect that Cilium sets.",
  details: `It knows of the operator from \`--set-cilium-node-taints\` among a Deployment's arguments, and does not read Cilium's ConfigMap.`,
  references: [
    "https://karpenter.sh/docs/concepts/nodepools/",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
