import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { scheduledWorkload } from "../../resources/index.ts";
import { DO_NOT_DISRUPT } from "../../lib/disruption/do-not-disrupt.ts";
import { asksForProtection, mayKeepProtection, mayLoseProtection } from "../../lib/disruption/node-grace.ts";
import { fitsSomePool } from "../../lib/scheduling/placement.ts";

export default rule({
  id: "do-not-disrupt-overridden",
  severity: "warning",
  summary: "Protected pods whose pools remove them anyway",
  versions: { karpenter: ">=1.0.0" },
  on: scheduledWorkload,
  when: (subject, cluster) =>
    all(
      asksForProtection(subject, cluster),
      not(mayKeepProtection(subject)),
      fitsSomePool(subject.podSpec).explainedBy(mayLoseProtection(subject)),
    ),
  at: ({ podMetadata }) => podMetadata.annotations.get(DO_NOT_DISRUPT),
  message:
    "do-not-disrupt does not hold on the pools that these pods can use: a terminationGracePeriod or a Spot interruption removes them anyway.",
  remedy: "Make the grace period outlast the work, pin the image and require on-demand.",
  details: `With a \`terminationGracePeriod\`, drift and expiry start a drain despite the annotation, and the pod is deleted at the deadline. Auto Mode always has one.
It is left alone if a duration in the annotation, or \`activeDeadlineSeconds\`, fits in that period together with the pod's own grace.

Without a grace period the pod survives but an expired node hangs: see \`do-not-disrupt-stalls-expiry\`. Only \`expireAfter: Never\` with no grace period avoids both.`,
  symptoms: ["Deleting the pod to accommodate the terminationTime", "AMIDrift"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/disruption/types.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/node/termination/terminator/terminator.go",
  ],
});
