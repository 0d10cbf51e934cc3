import { all, any, deferred, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import {
  allowsNoRealValue,
  hasImpossibleAffinity,
  impossibleForPod,
  impossibleForPool,
  listsImpossibleValue,
  poolOrWorkload,
} from "../../lib/labels/impossible-values.ts";
import { somePreferredTerm, someRequiredTerm, type NodeSelectorTerm } from "../../lib/scheduling/node-selection.ts";
import { nodePool, workload } from "../../resources/index.ts";

export default rule({
  id: "requirement-value-never-matches",
  severity: "warning",
  summary: "A listed label value that no node has",
  on: poolOrWorkload,
  when: (resource, cluster) => {
    const [pool, pods] = [resource.as(nodePool), resource.as(workload)];
    const [forPool, forPod] = [impossibleForPool(pool, cluster), impossibleForPod(cluster)];
    const listsOne = ({ matchExpressions }: NodeSelectorTerm): Condition =>
      matchExpressions.some((expression) => deferred(() => listsImpossibleValue(expression, forPod)));
    return any(
      pool.requirements.some((requirement) =>
        all(
          listsImpossibleValue(requirement, forPool),
          deferred(() => not(allowsNoRealValue(requirement, forPool))),
        ),
      ),
      all(someRequiredTerm(pods.podSpec, listsOne), not(hasImpossibleAffinity(pods, cluster))),
      somePreferredTerm(pods.podSpec, listsOne),
    );
  },
  message: "No node can have this value for this label, so listing it has no effect.",
  remedy:
    "Use a real value, in lower case: on-demand, amd64, m5.large (type), m5 (family), m (category), us-east-1a. Memory is in MiB.",
  details: `\`[spot, ondemand]\` allows only Spot, and \`NotIn: [t3]\` on the category excludes no instance. The shapes are those of
\`requirement-value-impossible\`, which reports a requirement that is left with no possible value.`,
  symptoms: ["invalid values found for key"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
