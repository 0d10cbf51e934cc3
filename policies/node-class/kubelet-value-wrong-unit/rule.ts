import { all, any, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import { nodeClassV1 } from "../../resources/index.ts";

const BYTE_RESOURCES = ["memory", "ephemeral-storage"];
const BYTE_SIGNALS = ["memory.available", "nodefs.available", "imagefs.available"];
const UNDER_A_MEGABYTE = /^(\d{1,6}(\.\d+)?|\d{1,9}m|\d{1,3}(k|Ki))$/;

/** Fifty or more, or an amount in a unit of memory. */
const TOO_MANY_CORES = /^(([5-9]\d|[1-9]\d\d+)(\.\d+)?|[1-9]\d*(k|[MG]|[KMG]i))$/;

function isNextToNothing(bytes: Text): Condition {
  return all(bytes.matches(UNDER_A_MEGABYTE), bytes.matches(/[1-9]/)).at(bytes);
}

export default rule({
  id: "kubelet-value-wrong-unit",
  severity: "warning",
  summary: "A kubelet amount with a wrong or missing unit",
  versions: { karpenter: ">=1.0.0" },
  on: nodeClassV1,
  when: ({ spec: { kubelet } }, cluster) =>
    any(
      ...[kubelet.kubeReserved, kubelet.systemReserved].flatMap((reserved) => [
        reserved.some((resource, amount) => all(resource.isOneOf(BYTE_RESOURCES), isNextToNothing(amount.asText()))),
        reserved.get("cpu").asText().matches(TOO_MANY_CORES).at(reserved.get("cpu")),
      ]),
      ...[kubelet.evictionHard, kubelet.evictionSoft].map((thresholds) =>
        thresholds.some((signal, amount) => all(signal.isOneOf(BYTE_SIGNALS), isNextToNothing(amount))),
      ),
      lacks(cluster, "openKubelet") && kubelet.evictionHard.some((_signal, amount) => amount.equals("").at(amount)),
      kubelet.maxPods.equals(0).at(kubelet.maxPods),
    ),
  message:
    "This amount is far too small or too large, so the node reserves almost nothing or has no room for pods. A number without a unit means bytes or whole cores, and m means 1/1000.",
  remedy: "Write the amount with its unit, such as 1024Mi, 100m or 10%, or remove the field.",
  details: `It reports memory or disk of less than about a megabyte, 50 or more reserved cores, \`maxPods: 0\`, and an
empty hard threshold, which Karpenter cannot parse and from 1.15 refuses. Percentages, counts of inodes and process ids, and a zero that
turns a threshold off are left alone.`,
  symptoms: ["no instance type has enough resources"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
