import { not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";
import { registersUndeclaredTaint, soundsTemporary } from "../../lib/taints/undeclared.ts";

export default rule({
  id: "userdata-taint-not-in-nodepool",
  severity: "error",
  summary: "A taint in user data that the pool does not declare",
  on: nodePool,
  when: (pool) => registersUndeclaredTaint(pool, (key) => not(soundsTemporary(key))),
  at: ({ taints }) => taints,
  message:
    "The user data registers a taint that this pool does not declare, so Karpenter keeps launching nodes for pods that cannot land on them.",
  remedy: "Declare the taint, with the same value, on every pool that uses the node class.",
  details: `It applies under Custom, and to AL2023's \`--register-with-taints\` flag. Taints that Karpenter knows to be temporary are left alone, and one whose name
suggests that an agent removes it is a warning: \`userdata-startup-taint-not-in-nodepool\`.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/taints.go",
  ],
});
