import { all, any, HERE, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { MI, readAmount } from "../../../karpenter/scheduling/amounts.ts";
import type { Setting } from "../../../karpenter/user-data/kubelet/layers.ts";
import { valueAt } from "../../../karpenter/user-data/shapes.ts";
import { KUBERNETES } from "../../lib/bottlerocket/faults.ts";
import { EQUALS, inTable } from "../../lib/bottlerocket/toml.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeConfigHas } from "../../lib/user-data/node-config.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

/** At least 5% or 500Mi. Less is mostly lost in the room that is left over on a node. */
const LARGE_THRESHOLD = /["']?(([5-9]|[1-9]\d)%|[5-9]\d\dMi|[1-9]Gi)/;

function isLarge({ path, value }: Setting): boolean {
  const name = path.join(".");
  if (name === "systemReserved.cpu") return (readAmount("cpu", value) ?? 0) >= 500;
  if (name !== "evictionHard.memory.available" && name !== "systemReserved.memory") return false;
  return String(value).endsWith("%") ? parseFloat(String(value)) >= 5 : (readAmount("memory", value) ?? 0) >= 500 * MI;
}

const uncounted: Find = ({ kubelets, launch }) =>
  kubelets
    .filter(({ runs }) => runs === "surely")
    .flatMap(({ settings }) => settings)
    .filter(
      (setting) =>
        setting.offset !== undefined && isLarge(setting) && valueAt(launch.kubelet, setting.path) === undefined,
    )
    .map(({ offset }) => ({ offset }));

export default rule({
  id: "userdata-reservation-not-counted",
  severity: "warning",
  summary: "Memory or CPU that only the user data keeps from pods",
  on: only(nodeClass, nodeClassV1),
  versions: releasesWith("v1Api"),
  ...modelled((own, read) => {
    const {
      userData,
      spec: { kubelet },
    } = own;
    const inToml = inTable([...KUBERNETES, "eviction-hard"], '"memory.available"', EQUALS, LARGE_THRESHOLD);
    const inYaml = [/\r?\n +/, HERE, "memory.available: ", LARGE_THRESHOLD];
    const portable = (): Condition =>
      all(
        kubelet.evictionHard.isAbsent(),
        userData.contains("memory.available"),
        any(
          all(familyIs(own, "Bottlerocket"), userData.matches(inToml)),
          all(familyIs(own, "AL2023"), nodeConfigHas(userData, ["kubelet", "config", "evictionHard"], ...inYaml)),
        ),
      );
    return read(own, { portable, model: uncounted, beside: [kubelet, kubelet.evictionHard, kubelet.systemReserved] });
  }),
  at: ({ spec }) => spec.userData,
  message:
    "The node keeps this amount from its pods, but Karpenter does not read it here. It can launch a node that is too small, and the pod stays Pending.",
  remedy:
    "Move it to spec.kubelet.evictionHard or spec.kubelet.systemReserved. Under amiFamily: Custom, write it in both places.",
  details: `Karpenter works out what a node has left from \`spec.kubelet\` alone. The rule reports a hard eviction threshold or a system reservation
of at least 5% or 500Mi of memory, or 500m of CPU.`,
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
