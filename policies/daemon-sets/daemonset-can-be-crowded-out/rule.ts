import { all, not, only, related, rule, type Cluster, type Condition } from "../../../codegen/dsl/index.ts";
import { MI } from "../../../karpenter/scheduling/amounts.ts";
import { passes, wholeObject } from "../../lib/objects/plain.ts";
import { podOf } from "../../lib/scheduling/model/pod.ts";
import { rulesOut, someUsablePool } from "../../lib/scheduling/placement.ts";
import { podsAtOnce } from "../../lib/scheduling/controller-spec.ts";
import { daemonSet, scheduledWorkload, workload, type Workload } from "../../resources/index.ts";

/** Enough pods that some still wait when a node arrives. */
const CROWD = 20;

/** Less than this fits in what is left over on nearly any node. */
function needsRoom(subject: Workload, cluster: Cluster): Condition {
  return passes(wholeObject(subject), (object) => {
    const { requests } = podOf(object, () => undefined, cluster);
    return (requests.get("cpu") ?? 0) >= 100 || (requests.get("memory") ?? 0) >= 256 * MI;
  });
}

export default rule({
  id: "daemonset-can-be-crowded-out",
  severity: "warning",
  summary: "A DaemonSet with no priority, on nodes that many pods wait for",
  on: only(workload, daemonSet),
  exactly: (daemon, cluster) =>
    all(
      daemon.podSpec.priorityClassName.orElse("").equals(""),
      needsRoom(daemon, cluster),
      related(scheduledWorkload).some((crowd) =>
        all(
          podsAtOnce(crowd).atLeast(CROWD),
          needsRoom(crowd, cluster),
          someUsablePool(crowd.podSpec, (pool) => not(rulesOut(pool, daemon.podSpec))),
        ),
      ),
    ),
  at: ({ podSpec }) => podSpec,
  message:
    "This DaemonSet has no priority, and shares its nodes with a large workload. Waiting pods can fill a new node first, and its pod then stays Pending.",
  remedy: "Set priorityClassName to system-node-critical, or to a class of your own that is above your workloads.",
  details: `Karpenter counts a DaemonSet's requests when it picks a node, but nothing keeps that room free, and it launches no node for a DaemonSet's pod.
Only a higher priority lets the pod take the room back.

The rule needs a DaemonSet that requests at least 100m of CPU or 256Mi of memory, and a workload of ${CROWD} or more such pods on one of its pools.`,
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/docs/faq.md"],
});
