import { rule } from "../../../codegen/dsl/index.ts";
import { registersUndeclaredTaint } from "../../lib/taints/undeclared.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodePool, type NodePool } from "../../resources/index.ts";

export default rule({
  id: "userdata-taint-not-in-nodepool",
  severity: "error",
  summary: "A taint in user data that the NodePool does not list",
  on: nodePool,
  ...modelled((pool: NodePool, read) => registersUndeclaredTaint(pool, read, { isTemporary: false })),
  at: ({ taints }) => taints,
  message:
    "The userData registers a taint that this NodePool does not list. Karpenter keeps launching nodes for pods that cannot be scheduled on them.",
  remedy: "Add the taint, with the same value, to taints in every NodePool that uses the node class.",
  details: `It applies under Custom, and to AL2023's \`--register-with-taints\` flag. Taints that Karpenter knows to be temporary are left alone, and one whose name
suggests that an agent removes it is a warning: \`userdata-startup-taint-not-in-nodepool\`.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
