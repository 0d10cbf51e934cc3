import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "limit-zero",
  severity: "info",
  summary: "A pool that a limit of zero switches off",
  on: nodePool,
  when: ({ limits }) =>
    limits.some((key, value) =>
      all(key.isOneOf(["cpu", "memory", "nodes"]), any(value.equals(0), value.asText().matches(/^0+[A-Za-z]*$/))).at(
        value,
      ),
    ),
  message: "A limit of zero stops the pool from launching any node.",
  remedy: "For no limit, leave the key out.",
  details: `It is the usual way to pause a pool, so this is only a reminder. A zero for GPUs only keeps GPU instances out, and
is left alone.`,
  symptoms: ["all available instance types exceed limits for nodepool"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
