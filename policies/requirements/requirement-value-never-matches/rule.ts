import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import {
  hasImpossibleRequirement,
  hasImpossibleSelector,
  podListsImpossibleValue,
  poolListsImpossibleValue,
  poolOrWorkload,
} from "../../lib/impossible-values.ts";
import { nodePool, workload } from "../../resources/index.ts";

export default rule({
  id: "requirement-value-never-matches",
  severity: "warning",
  summary: "A listed label value that no node has",
  on: poolOrWorkload,
  when: (resource, target) => {
    const [pool, pods] = [resource.as(nodePool), resource.as(workload)];
    return any(
      all(resource.is(nodePool), poolListsImpossibleValue(pool, target), not(hasImpossibleRequirement(pool, target))),
      all(resource.is(workload), podListsImpossibleValue(pods, target), not(hasImpossibleSelector(pods, target))),
    );
  },
  message: "No node has this value for the label, so listing it allows or excludes nothing.",
  remedy:
    "Use its real values, in lower case: on-demand, amd64, m5.large (type), m5 (family), m (category), us-east-1a, and memory in MiB.",
  details: `\`[spot, ondemand]\` allows only Spot, and \`NotIn: [t3]\` on the category excludes no instance. The shapes are those of
\`requirement-value-impossible\`, which reports a requirement that is left with no possible value.`,
  symptoms: ["invalid values found for key"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
