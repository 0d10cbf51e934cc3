import { rule } from "../../../codegen/dsl/index.ts";
import { DEFAULT_POD_GRACE } from "../../lib/disruption/lifetimes.ts";
import { nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "node-grace-too-short",
  severity: "warning",
  summary: "A terminationGracePeriod of 30 seconds or less",
  versions: { karpenter: ">=1.0.0" },
  on: nodePoolV1,
  when: ({ spec }) => spec.template.spec.terminationGracePeriod.asDuration().atMost(DEFAULT_POD_GRACE),
  at: ({ spec }) => spec.template.spec.terminationGracePeriod,
  message:
    "Pods have a grace period of 30 seconds by default. Karpenter deletes them as soon as a drain starts, and ignores their PodDisruptionBudgets.",
  remedy: "Make terminationGracePeriod much longer than any pod's grace period, or remove it for no limit.",
  details: `The field is the deadline for draining the whole node. Karpenter deletes each pod, without the eviction API, once
only the pod's own \`terminationGracePeriodSeconds\` remain. \`0s\` means no time at all, not no limit.`,
  symptoms: ["Deleting the pod to accommodate the terminationTime"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/node/termination/terminator/terminator.go",
  ],
});
