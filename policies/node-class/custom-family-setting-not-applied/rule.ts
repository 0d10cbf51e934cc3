import { all, any, not, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { contradictsCounterpart, lacksCounterpart, unappliedSettings } from "../../lib/kubelet/counterparts.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { setsUpDisks, usesRaid0 } from "../../lib/node-class/disks.ts";
import { mayHideTaints } from "../../lib/taints/registered.ts";
import { hasContent } from "../../lib/user-data/formats.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { isOpaque } from "../../lib/user-data/opaque.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "custom-family-setting-not-applied",
  severity: "warning",
  summary: "A kubelet or disk setting that Custom user data does not repeat",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1),
  ...modelled((nodeClass, read) => {
    const { spec, userData } = nodeClass;
    const isLacking = any(lacksCounterpart(spec.kubelet, userData), contradictsCounterpart(spec.kubelet, userData));
    const portable = (): Condition => all(isLacking, not(mayHideTaints(userData)));
    return all(
      familyIs(nodeClass, "Custom"),
      hasContent(userData),
      any(
        read(nodeClass, { portable, model: unappliedSettings, needsKubelet: true, beside: [spec.kubelet] }),
        all(usesRaid0(nodeClass), not(setsUpDisks(userData)), not(isOpaque(userData))).at(spec.instanceStorePolicy),
      ),
    );
  }),
  message:
    "With amiFamily: Custom, Karpenter does not pass this setting to the node, and userData does not set the same value. Karpenter then expects a different node than it gets.",
  remedy: "Keep it here, because Karpenter schedules with it. Set the same value in userData.",
  details: `Karpenter works out what fits on a node from \`maxPods\`, \`podsPerCore\`, the reservations,
\`evictionHard\` and \`instanceStorePolicy\`, whatever the family. Pods may then not fit where they were planned, and
nothing says why.

A setting counts as repeated in any spelling, such as \`maxPods\`, \`--max-pods\` or \`max-pods\`. Values are compared
for the pod limits and for reserved CPU and memory. User data that runs something unseen is left alone, and so is a value that is the kubelet's default.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
