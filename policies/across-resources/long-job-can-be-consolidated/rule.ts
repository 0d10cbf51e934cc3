import { all, not, only, rule, hours, seconds, type Condition } from "../../../codegen/dsl/index.ts";
import { nodePoolV1, workload, job, cronJob, type NodePool } from "../../resources/index.ts";
import { isPodProtected } from "../../lib/disruption/do-not-disrupt.ts";
import { someUsablePool, standsAlone } from "../../lib/scheduling/placement.ts";

export default rule({
  id: "long-job-can-be-consolidated",
  severity: "info",
  summary: "A long Job that consolidation may restart",
  versions: { karpenter: ">=1.0.0" },
  on: only(workload, job, cronJob),
  when: (subject, cluster) => {
    const { resource, podMetadata, podSpec } = subject;
    const deadline = resource
      .as(job)
      .spec.activeDeadlineSeconds.orElse(resource.as(cronJob).spec.jobTemplate.spec.activeDeadlineSeconds)
      .orElse(podSpec.activeDeadlineSeconds);
    const consolidatesBusyNodes = (pool: NodePool): Condition => {
      const { consolidationPolicy, consolidateAfter } = pool.resource.as(nodePoolV1).spec.disruption;
      return all(
        pool.resource.is(nodePoolV1),
        not(consolidationPolicy.equals("WhenEmpty")),
        not(consolidateAfter.equals("Never")),
      );
    };
    return all(
      deadline.times(seconds(1)).greaterThan(hours(1)).at(deadline),
      not(isPodProtected(podMetadata.annotations, cluster)),
      standsAlone(subject),
      someUsablePool(podSpec, (pool) =>
        consolidatesBusyNodes(pool).because(pool.metadata.name, " consolidates busy nodes"),
      ),
    );
  },
  message:
    "This Job may run for hours. Consolidation can evict its pods, and they then start again from the beginning.",
  remedy: 'If a restart is expensive, add the annotation karpenter.sh/do-not-disrupt: "true" to the pod template.',
  details: `The length is taken from \`activeDeadlineSeconds\`. It is advice because many Jobs resume where they stopped.`,
  references: ["https://karpenter.sh/docs/concepts/disruption/"],
});
