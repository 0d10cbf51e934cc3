import { only, rule } from "../../../codegen/dsl/index.ts";
import { hasTooFewValues } from "../../lib/requirements/min-values.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "min-values-unreachable",
  severity: "error",
  summary: "A minValues above what the requirements leave",
  versions: { karpenter: ">=0.35.0" },
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: hasTooFewValues,
  message: "The requirements leave fewer values of this label than minValues asks for, so the pool launches nothing.",
  remedy: "Lower minValues, or widen the lists that limit the label.",
  details: `The rule counts the listed values that the other requirements leave, including the types and families that limit a
family, category, generation or size. It knows that there are two architectures, two systems and three capacity
types, and is silent where no list bounds the count. A list that leaves nothing at all is \`requirements-contradict\`.

A controller that runs with the \`BestEffort\` policy for \`minValues\` (from Karpenter 1.6) relaxes the number instead;
lower this rule's severity there.`,
  symptoms: ["minValues incompatibility", "minValues requirement is not met"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
