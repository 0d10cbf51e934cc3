import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "static-pool-cannot-drift",
  severity: "warning",
  summary: "A static NodePool whose limit leaves no room for a replacement",
  versions: releasesWith("staticPools"),
  on: only(nodePool, nodePoolV1),
  when: ({ replicas, limits }) => {
    const nodes = limits.get("nodes").asQuantity();
    return all(nodes.greaterThan(0), nodes.atMost(replicas)).at(nodes);
  },
  message:
    "limits.nodes is not above replicas. Karpenter cannot launch a replacement, so drifted nodes stay, and never get a new AMI or settings.",
  remedy: "Set limits.nodes to at least replicas plus one.",
  details: `A static pool launches the new node before it removes the drifted one, and both count against the limit. From Karpenter 1.15 the
feature gate \`TerminateFirstDrift\`, which is off by default, lets it remove the old node first. If you use that, ignore this rule.`,
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/disruption/staticdrift.go"],
});
