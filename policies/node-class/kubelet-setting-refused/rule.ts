import { all, any, only, rule } from "../../../codegen/dsl/index.ts";
import { entriesAt } from "../../../codegen/dsl/model.ts";
import { has, releasesWith } from "../../../karpenter/releases/versions.ts";
import { featureOfSetting, FURTHER_SETTINGS } from "../../../karpenter/validation/kubelet.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

const OWNED = "registerWithTaints";

export default rule({
  id: "kubelet-setting-refused",
  severity: "error",
  summary: "A kubelet setting that Karpenter refuses for the AMI family",
  versions: releasesWith("openKubelet"),
  on: only(nodeClass, nodeClassV1),
  when: (nodeClass, cluster) => {
    const { clusterDNS, podsPerCore } = nodeClass.spec.kubelet;
    const settings = entriesAt(nodeClass.spec.kubelet, []);
    const further = FURTHER_SETTINGS.filter((name) => name !== OWNED && has(cluster, featureOfSetting(name)));
    return any(
      settings.has(OWNED).at(settings.get(OWNED)),
      all(podsPerCore.isPresent(), familyIs(nodeClass, "Bottlerocket")).at(podsPerCore),
      all(
        familyIs(nodeClass, "AL2", "Bottlerocket", "Windows"),
        any(
          clusterDNS.count().greaterThan(1).at(clusterDNS),
          settings.some((name, value) => name.isOneOf(further).at(value)),
        ),
      ),
    );
  },
  message:
    "Karpenter cannot apply this kubelet setting with this AMI family, so it refuses the node class and launches no node from it.",
  remedy: "Remove the setting, or set it in userData. Put taints in the NodePool.",
  details: `The API server accepts the object. The controller then sets \`ValidationSucceeded\` to \`False\`.

| Family | Refuses |
|---|---|
| Every one | \`registerWithTaints\` |
| AL2, Bottlerocket and Windows | A second \`clusterDNS\` address, and any setting that Karpenter 1.14 did not have |
| Bottlerocket | \`podsPerCore\`, even 0 |

A name that the kubelet does not have is left to \`field-unknown\` and \`field-misspelt\`.`,
  symptoms: ["UnsupportedKubeletConfiguration", "that would be silently dropped", "doesn't accept multiple entries"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.15.3/pkg/controllers/nodeclass/validation.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.15.3/pkg/apis/v1/kubeletconfiguration_validation.go",
  ],
});
