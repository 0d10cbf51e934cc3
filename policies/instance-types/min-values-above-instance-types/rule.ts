import { only, rule } from "../../../codegen/dsl/index.ts";
import { missesMinValues } from "../../lib/instance-types/shortfalls.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "min-values-above-instance-types",
  severity: "error",
  summary: "A minValues that the listed instance types cannot reach",
  versions: { karpenter: ">=0.35.0" },
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) => missesMinValues(pool, { isCertain: true }),
  message: "The instance types that the pool allows have fewer values of this label than minValues asks for.",
  remedy: "Lower minValues, or loosen the requirements that narrow the choice.",
  details: `The pool lists types or families that are all in karplint's table, and its other requirements, such as the architecture,
remove too many of them. What \`min-values-unreachable\` says of the \`BestEffort\` policy holds here too.`,
  symptoms: ["minValues incompatibility", "minValues requirement is not met"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
