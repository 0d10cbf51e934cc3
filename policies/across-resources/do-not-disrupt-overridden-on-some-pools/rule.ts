import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { scheduledWorkload } from "../../resources/index.ts";
import { DO_NOT_DISRUPT } from "../../lib/disruption/do-not-disrupt.ts";
import { asksForProtection, mayKeepProtection, mayLoseProtection } from "../../lib/disruption/node-grace.ts";

export default rule({
  id: "do-not-disrupt-overridden-on-some-pools",
  severity: "info",
  summary: "Protected pods that may land on a pool which removes them",
  versions: { karpenter: ">=1.0.0" },
  on: scheduledWorkload,
  when: (subject, cluster) =>
    all(asksForProtection(subject, cluster), mayLoseProtection(subject), mayKeepProtection(subject).explainedBy(any())),
  at: ({ podMetadata }) => podMetadata.annotations.get(DO_NOT_DISRUPT),
  message: "do-not-disrupt does not hold on some of the pools that these pods can use.",
  remedy: "Select a pool that has no terminationGracePeriod and no Spot capacity.",
  details: `When every usable pool overrides the annotation, \`do-not-disrupt-overridden\` warns instead.`,
  symptoms: ["Deleting the pod to accommodate the terminationTime", "AMIDrift"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/disruption/types.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/node/termination/terminator/terminator.go",
  ],
});
