// Reads running pods and PodDisruptionBudgets into the model of what blocks a drain.
import { entryOf, isMap, type DataMap } from "../../../codegen/ir/data.ts";
import { DO_NOT_DISRUPT, type PodBudget, type RunningPod } from "../../../karpenter/disruption/blockers.ts";
import { conditionOf } from "../../../karpenter/status/conditions.ts";
import { readExpressions, readLabels } from "../instance-types/inputs.ts";
import { numberAt, textAt, valueAt } from "../objects/reading.ts";
import { labelsIn } from "../scheduling/model/other-nodes.ts";
import { readTolerations } from "../scheduling/model/pod.ts";
import { namespaceOf } from "../scheduling/model/volumes.ts";
import { conditionsOf, isDeleting, isOwnedBy, timeAt } from "./reading.ts";

export type WithObject<Model> = Model & { readonly object: DataMap };

export function runningPodOf(object: DataMap): WithObject<RunningPod> {
  const { metadata, spec, status } = object;
  return {
    object,
    namespace: namespaceOf(object),
    labels: labelsIn(entryOf(metadata, "labels")),
    tolerations: readTolerations(entryOf(spec, "tolerations")),
    phase: textAt(status, "phase"),
    ready: conditionOf(conditionsOf(object), "Ready")?.status,
    isTerminating: isDeleting(object),
    isStatic: isOwnedBy(object, "Node"),
    doNotDisrupt: textAt(metadata, "annotations", DO_NOT_DISRUPT),
    startedAt: timeAt(status, "startTime"),
  };
}

export function podBudgetOf(object: DataMap): WithObject<PodBudget> {
  const { spec, status } = object;
  const written = [
    ...readLabels(valueAt(spec, "selector", "matchLabels"), "", []),
    ...readExpressions(valueAt(spec, "selector", "matchExpressions"), "", []),
  ];
  const selector = written.filter((each) => each !== undefined);
  return {
    object,
    namespace: namespaceOf(object),
    selector: isMap(entryOf(spec, "selector")) && selector.length === written.length ? selector : undefined,
    disruptionsAllowed: numberAt(status, "disruptionsAllowed"),
    currentHealthy: numberAt(status, "currentHealthy") ?? 0,
    desiredHealthy: numberAt(status, "desiredHealthy") ?? 0,
    alwaysAllowsUnhealthy: textAt(spec, "unhealthyPodEvictionPolicy") === "AlwaysAllow",
  };
}
