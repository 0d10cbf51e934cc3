import { all, hours, rule } from "../../../codegen/dsl/index.ts";
import { NODE_STARTUP_ALLOWANCE } from "../../lib/disruption/lifetimes.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "expire-after-too-short",
  severity: "warning",
  summary: "Nodes that expire within an hour of launch",
  on: nodePool,
  when: ({ lifetime }) => all(lifetime.greaterThan(NODE_STARTUP_ALLOWANCE), lifetime.lessThan(hours(1))),
  at: ({ lifetime }) => lifetime,
  message: "Nodes expire within an hour of launch, and are drained whatever runs on them.",
  remedy: "Lengthen the expiry (30m is minutes, not months) or turn it off; consolidation is what removes idle nodes.",
  details: `The clock starts when the NodeClaim is created. From Karpenter 1.0 expiry obeys no disruption budget and waits for no
replacement. The field is \`expireAfter\`, or \`ttlSecondsUntilExpired\` on a Provisioner. The parts of a duration add up.

The one-hour threshold is this project's own. At 15 minutes or less, \`expire-after-too-short-to-start\` reports it instead.`,
  symptoms: ["deleting expired nodeclaim", "Triggering termination for expired node"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
  ],
});
