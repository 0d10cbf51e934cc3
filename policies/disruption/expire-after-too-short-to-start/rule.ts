import { rule } from "../../../codegen/dsl/index.ts";
import { NODE_STARTUP_ALLOWANCE } from "../../lib/disruption/lifetimes.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "expire-after-too-short-to-start",
  severity: "error",
  summary: "Nodes that expire within 15 minutes of launch",
  on: nodePool,
  when: ({ lifetime }) => lifetime.atMost(NODE_STARTUP_ALLOWANCE),
  at: ({ lifetime }) => lifetime,
  message: "Nodes expire within 15 minutes of launch, so they are drained about as soon as their pods have started.",
  remedy: "Lengthen the expiry, or turn it off: that is expireAfter: Never, while 0s means at once.",
  details: `The clock starts when the NodeClaim is created, before the instance has booted. The pool replaces its nodes without end.
The threshold is this project's own: it is the time that Karpenter gives a node to register.`,
  symptoms: ["deleting expired nodeclaim", "Triggering termination for expired node"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/expiration/controller.go",
  ],
});
