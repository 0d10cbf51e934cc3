import { any, rule, variant } from "../../../codegen/dsl/index.ts";
import {
  hasImpossibleAffinity,
  hasImpossibleLabel,
  impossibleForPool,
  matchesNothing,
  poolOrWorkload,
} from "../../lib/labels/impossible-values.ts";
import { nodePool, workload } from "../../resources/index.ts";

export default rule({
  id: "requirement-value-impossible",
  severity: "error",
  summary: "A required label value that no node has",
  on: poolOrWorkload,
  when: (resource, cluster) => {
    const pool = resource.as(nodePool);
    // A workload is no pool of EC2, so one test serves the labels of both.
    const isImpossible = impossibleForPool(pool, cluster);
    const labels = resource.select(
      "required_labels",
      variant([workload], ({ podSpec }) => podSpec.nodeSelector),
      variant([nodePool], ({ nodeLabels }) => nodeLabels),
    );
    return any(
      hasImpossibleLabel(labels, isImpossible),
      matchesNothing(pool.requirements, isImpossible),
      hasImpossibleAffinity(resource.as(workload), cluster),
    );
  },
  message: "No node can have this value for this label, so no node is launched or no pod is scheduled.",
  remedy:
    "Use a real value, in lower case: on-demand, amd64, m5.large (type), m5 (family), m (category), us-east-1a. Memory is in MiB.",
  details: `It covers a pool's requirements and labels, and a pod's \`nodeSelector\` and required node affinity. Values are judged
by their shape, so an unfamiliar family or a Local Zone passes. \`reserved\` is a capacity type from Karpenter 1.3.

The shapes of EC2's types and zones apply only to pools of the AWS provider and of Auto Mode. If some value of the
list is possible, \`requirement-value-never-matches\` reports the others.`,
  symptoms: [
    "no valid values found in",
    "NoCompatibleInstanceTypes",
    "nodepool requirements filtered out all instance types",
  ],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
