import { only, variant, view, type View } from "../../codegen/dsl/index.ts";
import { cronJob, daemonSet, deployment, job, pod, replicaSet, statefulSet } from "./workloads.ts";

const controllers = [deployment, statefulSet, daemonSet, replicaSet, job] as const;

/** A Pod, or anything with a pod template. */
export const workload = view([pod, ...controllers, cronJob], (resource) => {
  const template = resource.select(
    "pod",
    variant(controllers, ({ spec }) => spec.template),
    variant([cronJob], ({ spec }) => spec.jobTemplate.spec.template),
    variant([pod], (itself) => itself),
  );
  return { resource, metadata: resource.as(pod).metadata, podMetadata: template.metadata, podSpec: template.spec };
});

export type Workload = typeof workload extends View<infer Shape> ? Shape : never;

/** The workloads that Karpenter launches nodes for: all but DaemonSets. */
export const scheduledWorkload = only(workload, pod, deployment, statefulSet, replicaSet, job, cronJob);
