import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "limit-zero",
  severity: "info",
  summary: "A NodePool that a limit of zero turns off",
  on: nodePool,
  when: ({ limits }) =>
    limits.some((key, value) =>
      all(key.isOneOf(["cpu", "memory", "nodes"]), any(value.equals(0), value.asText().matches(/^0+[A-Za-z]*$/))).at(
        value,
      ),
    ),
  message: "This limit is zero, so the NodePool cannot launch any node.",
  remedy: "If you want no limit, remove the key.",
  details: `It is the usual way to pause a pool, so this is only a reminder. A zero for GPUs only keeps GPU instances out, and
is left alone.`,
  symptoms: ["all available instance types exceed limits for nodepool"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
