import { all, rule } from "../../../codegen/dsl/index.ts";
import { didYouMean } from "../../../codegen/model/spelling.ts";
import { karpenterShape } from "../../../karpenter/user-data/bottlerocket.ts";
import { ignoredFields } from "../../../karpenter/user-data/shapes.ts";
import { hasDroppedSetting, isPlausibleManagedToml } from "../../lib/bottlerocket/faults.ts";
import { confirmed, onNode, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const dropped: Find = ({ toml = {}, launch }) =>
  ignoredFields(toml, karpenterShape(launch.release), "Karpenter", didYouMean);

export default rule({
  id: "bottlerocket-setting-dropped",
  summary: "A Bottlerocket setting that Karpenter drops",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "warning",
      ...confirmed(
        (nodeClass, cluster) =>
          all(isPlausibleManagedToml(nodeClass, cluster), hasDroppedSetting(nodeClass.userData, cluster)),
        dropped,
      ),
      message: "Karpenter does not know this setting or table, and drops it. The node never gets it.",
    },
    {
      id: "bottlerocket-setting-unknown",
      severity: "warning",
      exactly: (nodeClass, cluster) =>
        all(isPlausibleManagedToml(nodeClass, cluster), onNode(nodeClass, cluster, dropped)),
      message: "Karpenter does not know this setting, and drops it. The node never gets it.",
    },
  ],
  remedy:
    "Check its name (with dashes) and its table under [settings]. If only Karpenter lacks the setting, upgrade Karpenter or set amiFamily: Custom.",
  details: `Karpenter keeps only the \`settings\` table, and under \`settings.kubernetes\` only the keys that its release knows. The other tables of \`settings\` pass through.

The checker parses the TOML, and so also finds a misspelt name or a setting under the wrong header.`,
  symptoms: ["Unknown parameter in userData K8s settings"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
