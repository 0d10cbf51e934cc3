import { any, not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "limits-missing",
  severity: "info",
  summary: "A pool with no limits",
  on: nodePool,
  when: ({ limits, replicas }) => not(any(limits.hasMembers(), replicas.isPresent())),
  at: ({ limits }) => limits,
  message: "Only the account's quotas bound how many nodes this pool launches.",
  remedy: "Set limits on cpu and memory, above what the pool needs at its peak.",
  details: `A runaway workload or a node that never joins can then cost a great deal. A static pool is bounded by its
\`replicas\`.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
