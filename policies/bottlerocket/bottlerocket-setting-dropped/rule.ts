import { all, rule } from "../../../codegen/dsl/index.ts";
import { didYouMean } from "../../../codegen/model/spelling.ts";
import { karpenterShape } from "../../../karpenter/user-data/bottlerocket.ts";
import { ignoredFields } from "../../../karpenter/user-data/shapes.ts";
import { hasDroppedSetting, isPlausibleManagedToml } from "../../lib/bottlerocket/faults.ts";
import { inToml } from "../../lib/user-data/parsed.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-setting-dropped",
  summary: "A Bottlerocket setting that Karpenter drops",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "warning",
      when: (nodeClass, cluster) =>
        all(isPlausibleManagedToml(nodeClass, cluster), hasDroppedSetting(nodeClass.userData, cluster)),
      message: "Karpenter does not know this setting or table, and drops it. The node never gets it.",
    },
    {
      id: "bottlerocket-setting-unknown",
      severity: "warning",
      exactly: (nodeClass, cluster) =>
        all(
          isPlausibleManagedToml(nodeClass, cluster),
          inToml(nodeClass.userData, (toml) => ignoredFields(toml, karpenterShape(cluster), "Karpenter", didYouMean)),
        ),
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
