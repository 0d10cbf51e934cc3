import { any, not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "limits-missing",
  severity: "info",
  summary: "A NodePool with no limits",
  on: nodePool,
  when: ({ limits, replicas }) => not(any(limits.hasMembers(), replicas.isPresent())),
  at: ({ limits }) => limits,
  message: "This NodePool has no limits. It can launch nodes until your AWS account reaches its quotas.",
  remedy: "Set limits.cpu and limits.memory above the most that the NodePool needs.",
  details: `A runaway workload or a node that never joins can then cost a great deal. A static pool is bounded by its
\`replicas\`.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
