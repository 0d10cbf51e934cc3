import { only, rule } from "../../../codegen/dsl/index.ts";
import { missesMinValues } from "../../lib/instance-types/shortfalls.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "min-values-above-known-instance-types",
  severity: "warning",
  summary: "A minValues that the known instance types do not reach",
  versions: { karpenter: ">=0.35.0" },
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) => missesMinValues(pool, { isCertain: false }),
  message: "The known instance types that the pool allows have fewer values of this label than minValues asks for.",
  remedy: "Lower minValues, or loosen the requirements that narrow the choice.",
  details: `The count comes from karplint's table of instance types. Types that are newer than the table may raise it, and a region
usually has fewer. The rule is silent if the pool names a type or a family that the table lacks.`,
  symptoms: ["minValues incompatibility", "minValues requirement is not met"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
