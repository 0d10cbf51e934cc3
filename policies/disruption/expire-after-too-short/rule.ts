import { hours, rule } from "../../../codegen/dsl/index.ts";
import { NODE_STARTUP_ALLOWANCE } from "../../lib/disruption/lifetimes.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "expire-after-too-short",
  summary: "Nodes that expire within an hour of launch",
  on: nodePool,
  at: ({ lifetime }) => lifetime,
  cases: [
    {
      id: "expire-after-too-short-to-start",
      severity: "error",
      when: ({ lifetime }) => lifetime.atMost(NODE_STARTUP_ALLOWANCE),
      message: "Nodes expire within 15 minutes of launch. They are drained almost as soon as their pods have started.",
    },
    {
      severity: "warning",
      when: ({ lifetime }) => lifetime.lessThan(hours(1)),
      message: "Nodes expire within an hour of launch. They are then drained, even if they are busy.",
    },
  ],
  remedy:
    "Set a longer expireAfter, such as 720h, or Never. 30m is minutes, and 0s is at once. To remove idle nodes, use consolidation.",
  details: `The clock starts when the NodeClaim is created, before the instance has booted. From Karpenter 1.0 expiry obeys no disruption budget and
waits for no replacement. The field is \`expireAfter\`, or \`ttlSecondsUntilExpired\` on a Provisioner. The parts of a duration add up.

Both thresholds are this project's own. 15 minutes is the time that Karpenter gives a node to register.`,
  symptoms: ["deleting expired nodeclaim", "Triggering termination for expired node"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
  ],
});
