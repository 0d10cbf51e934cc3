import { all, not, related, rule } from "../../../codegen/dsl/index.ts";
import { valueOf } from "../../../karpenter/controller/controller.ts";
import { RELEASES_WITH_SETTINGS } from "../../../karpenter/releases/settings.ts";
import { cniSets } from "../../lib/cni/settings.ts";
import { onController } from "../../lib/controller/questions.ts";
import { installer, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "custom-networking-without-reserved-eni",
  severity: "warning",
  summary: "The VPC CNI's custom networking with no reserved ENI",
  versions: RELEASES_WITH_SETTINGS,
  on: installer,
  exactly: (subject, cluster) => {
    const reservesNone = onController(subject, cluster, ({ controller, podPath }) =>
      valueOf(controller, "RESERVED_ENIS") === "0"
        ? [{ path: controller.variables.get("RESERVED_ENIS")?.path ?? podPath }]
        : [],
    );
    return all(
      reservesNone,
      cniSets("customNetworking", "on"),
      not(cniSets("customNetworking", "off", "unknown")),
      not(cniSets("prefixDelegation", "on", "unknown")),
      related(nodeClassV1).some(({ spec }) => spec.kubelet.maxPods.isAbsent()),
    ).explainedBy(reservesNone);
  },
  message:
    "With custom networking, pods get no address from a node's first ENI, but Karpenter counts on it. On a full node, the last pods never start.",
  remedy: 'Set settings.reservedENIs to "1", or RESERVED_ENIS on the controller.',
  details: `The rule is silent if every node class sets its own \`maxPods\`, and with prefix delegation, which gives the other ENIs more addresses than Karpenter's limit.
It is also silent if two objects disagree on custom networking, or if either setting is a placeholder.`,
  symptoms: ["failed to assign an IP address to container"],
  references: ["https://karpenter.sh/docs/reference/settings/"],
});
