import { all, deferred, not, rule } from "../../../codegen/dsl/index.ts";
import { hasImpossibleRequirement } from "../../lib/labels/impossible-values.ts";
import { hasContradiction } from "../../lib/requirements/contradictions.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "requirements-contradict",
  severity: "error",
  summary: "Requirements that contradict each other",
  on: nodePool,
  when: (pool, cluster) =>
    all(
      hasContradiction(pool),
      deferred(() => not(hasImpossibleRequirement(pool, cluster))),
    ),
  message:
    "A node must meet all of the NodePool's requirements and labels. These contradict each other, so the NodePool launches no nodes.",
  remedy:
    "Put alternatives in one values list. Check that the listed types or families match the category, generation and size.",
  details: `On one key, the rule finds \`In\` lists with nothing in common, a list that \`NotIn\`, a bound or a template label
wholly excludes, and bounds with no whole number between them.

On EC2 the family, size, category and generation follow from the name of an instance type, so it also finds lists of
types or families that those requirements wholly exclude. The category is all the leading letters: \`inf2\` is \`inf\`,
not \`i\`.

To stay within CEL's cost limit it leaves alone a pool with more than 250 values in all, or whose values times its requirements
exceed 1,000. The checker's \`no-instance-type-left\` has no such limit.`,
  symptoms: ["NoCompatibleInstanceTypes", "nodepool requirements filtered out all instance types"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/requirement.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
