// What lets Karpenter remove a pod that asked not to be disrupted.
import {
  all,
  any,
  hours,
  not,
  number,
  seconds,
  type Cluster,
  type Condition,
  type Numeric,
} from "../../../codegen/dsl/index.ts";
import { CAPACITY_TYPE_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { cronJob, job, nodePoolV1, type NodePool, type Workload } from "../../resources/index.ts";
import { isAutoModePool } from "../requirements/providers.ts";
import { podExcludesValue, poolExcludesValue, someUsablePool, standsAlone } from "../scheduling/placement.ts";
import { DO_NOT_DISRUPT, isPodProtected } from "./do-not-disrupt.ts";

/** How long a drain may take, in milliseconds. Auto Mode sets it on the NodeClaim, where the pool does not show it. */
export function nodeGrace(pool: NodePool): Numeric {
  const { terminationGracePeriod } = pool.resource.as(nodePoolV1).spec.template.spec;
  return terminationGracePeriod
    .asDuration()
    .orElse(number(hours(24)).onlyIf(isAutoModePool(pool)))
    .named("node_grace_ms");
}

export function podGrace({ podSpec }: Workload): Numeric {
  return podSpec.terminationGracePeriodSeconds.times(seconds(1));
}

/** The protection lapses, or the pod ends, soon enough to finish within the node's grace period. */
function endsWithin(workload: Workload, grace: Numeric): Condition {
  const { resource, podMetadata, podSpec } = workload;
  const deadlines = [
    podSpec.activeDeadlineSeconds,
    resource.as(job).spec.activeDeadlineSeconds,
    resource.as(cronJob).spec.jobTemplate.spec.activeDeadlineSeconds,
  ];
  const spans = [
    podMetadata.annotations.get(DO_NOT_DISRUPT).asDuration(),
    ...deadlines.map((limit) => limit.times(seconds(1))),
  ];
  return any(...spans.map((span) => span.plus(podGrace(workload)).atMost(grace)));
}

function overridesProtection(pool: NodePool, workload: Workload): Condition {
  const grace = nodeGrace(pool);
  const cutsShort = all(grace.isPresent(), not(endsWithin(workload, grace)));
  const mayBeSpot = all(
    not(podExcludesValue(workload.podSpec, CAPACITY_TYPE_LABEL, "spot")),
    not(poolExcludesValue(pool, CAPACITY_TYPE_LABEL, "spot")),
  );
  return all(
    pool.resource.is(nodePoolV1),
    any(
      cutsShort.because(pool.metadata.name, " has a terminationGracePeriod"),
      mayBeSpot.because(pool.metadata.name, " allows Spot"),
    ),
  ).named("pool_overrides_protection");
}

/** The pods ask for protection, and no owner is judged in their place. */
export function asksForProtection(workload: Workload, cluster: Cluster): Condition {
  return all(isPodProtected(workload.podMetadata.annotations, cluster), standsAlone(workload)).named(
    "asks_for_protection",
  );
}

export function mayLoseProtection(workload: Workload): Condition {
  return someUsablePool(workload.podSpec, (pool) => overridesProtection(pool, workload));
}

export function mayKeepProtection(workload: Workload): Condition {
  return someUsablePool(workload.podSpec, (pool) => not(overridesProtection(pool, workload)));
}
