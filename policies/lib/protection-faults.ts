// Attempts to protect a pod or a node that Karpenter does not see.
import { all, any, not, variant, view } from "../../codegen/dsl/index.ts";
import type { Condition, Dictionary, Resource, Target, Text } from "../../codegen/dsl/index.ts";
import { cronJob, node, nodePool, pod, workload } from "../resources/index.ts";
import { isBefore } from "../resources/common.ts";
import { DO_NOT_DISRUPT, DO_NOT_EVICT, isPodProtected } from "./do-not-disrupt.ts";

export const workloadOrPool = view([workload, nodePool], (resource) => resource);

/** It asks for no protection, and gets none. */
export function isOff(value: Text): Condition {
  return value.matches(/^false$/i);
}

/** The annotations that reach the pods or the nodes, which are the ones that Karpenter reads. */
export function readAnnotations(resource: Resource): Dictionary<Text> {
  return resource.select(
    "read_annotations",
    variant([workload], ({ podMetadata }) => podMetadata.annotations),
    variant([nodePool], ({ nodeAnnotations }) => nodeAnnotations),
    variant([node], ({ metadata }) => metadata.annotations),
  );
}

/** With the key in its place, only its value can be at fault. */
export function lacksAnnotation(resource: Resource, target: Target): Condition {
  const annotations = readAnnotations(resource);
  const hasOldKey = all(isBefore(target, "1.0.0"), resource.is(workload), isPodProtected(annotations, target));
  return not(any(annotations.has(DO_NOT_DISRUPT), hasOldKey));
}

export function asksFor(entries: Dictionary<Text>, key: string): Condition {
  const value = entries.get(key);
  return all(value.isPresent(), not(isOff(value))).at(value);
}

/** The annotations of a controller and of a CronJob's Jobs, which no pod inherits. */
export function someOuterAnnotations(
  resource: Resource,
  test: (annotations: Dictionary<Text>) => Condition,
): Condition {
  return any(
    all(not(resource.is(pod)), test(resource.as(pod).metadata.annotations)),
    all(resource.is(cronJob), test(resource.as(cronJob).spec.jobTemplate.metadata.annotations)),
  );
}

export function hasMisplacedAnnotation(resource: Resource, target: Target): Condition {
  const { metadata, podMetadata } = resource.as(workload);
  const isOldKeyRead = all(isBefore(target, "1.0.0"), resource.is(workload));
  const asks = (entries: Dictionary<Text>): Condition =>
    any(asksFor(entries, DO_NOT_DISRUPT), all(isOldKeyRead, asksFor(entries, DO_NOT_EVICT)));
  return any(someOuterAnnotations(resource, asks), asks(metadata.labels), asks(podMetadata.labels));
}
