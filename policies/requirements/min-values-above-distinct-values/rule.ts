import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { hasTooFewDistinctValues, hasTooFewValues } from "../../lib/requirements/min-values.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "min-values-above-distinct-values",
  severity: "error",
  summary: "A minValues that only repeats seem to reach",
  versions: { karpenter: ">=0.35.0" },
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) => all(hasTooFewDistinctValues(pool), not(hasTooFewValues(pool))),
  message: "The lists hold fewer different values of this label than minValues asks for, so the pool launches nothing.",
  remedy: "Lower minValues, or list more. A repeated value counts once, and so do the sizes of one family.",
  details: `Six instance types of two families give \`instance-family\` two values. Lists that are too short even with their
repeats are reported by \`min-values-unreachable\`, in every engine, and what it says of the \`BestEffort\` policy holds
here too.`,
  symptoms: ["minValues incompatibility", "minValues requirement is not met"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
