import { all, rule } from "../../../codegen/dsl/index.ts";
import { scheduledWorkload } from "../../resources/index.ts";
import { DEFAULT_POD_GRACE } from "../../lib/disruption/lifetimes.ts";
import { nodeGrace, podGrace } from "../../lib/disruption/node-grace.ts";
import { someUsablePool, standsAlone } from "../../lib/scheduling/placement.ts";

export default rule({
  id: "pod-grace-exceeds-node-grace",
  severity: "warning",
  summary: "A pod grace period that is as long as the node's",
  versions: { karpenter: ">=1.0.0" },
  on: scheduledWorkload,
  when: (subject) =>
    all(
      podGrace(subject).greaterThan(DEFAULT_POD_GRACE),
      standsAlone(subject),
      someUsablePool(subject.podSpec, (pool) =>
        all(nodeGrace(pool).greaterThan(DEFAULT_POD_GRACE), nodeGrace(pool).atMost(podGrace(subject))).because(
          pool.metadata.name,
          " has a terminationGracePeriod that is too short",
        ),
      ),
    ),
  at: ({ podSpec }) => podSpec.terminationGracePeriodSeconds,
  message:
    "These pods' grace period is not shorter than their node's. Karpenter deletes them as soon as a drain starts, and ignores any PodDisruptionBudget.",
  remedy: "Make the NodePool's terminationGracePeriod much longer than the pods' terminationGracePeriodSeconds.",
  details: `Karpenter deletes a pod early enough for its own grace period to end by the node's deadline. Auto Mode's default is 24 hours.
A pool whose period is 30 seconds or less does this to every pod, and is reported by itself.`,
  symptoms: ["Deleting the pod to accommodate the terminationTime"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/node/termination/terminator/terminator.go",
  ],
});
