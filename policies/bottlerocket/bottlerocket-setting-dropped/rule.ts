import { all, rule } from "../../../codegen/dsl/index.ts";
import { hasDroppedSetting, isPlausibleManagedToml } from "../../lib/bottlerocket/faults.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-setting-dropped",
  severity: "warning",
  summary: "A Bottlerocket setting that Karpenter leaves out",
  on: nodeClass,
  when: (nodeClass, cluster) =>
    all(isPlausibleManagedToml(nodeClass, cluster), hasDroppedSetting(nodeClass.userData, cluster)),
  at: ({ spec }) => spec.userData,
  message: "Karpenter does not know this setting or table, and leaves it out of what the node gets.",
  remedy:
    "Put it under [settings] with its dashed name. If Bottlerocket has it and Karpenter does not, upgrade Karpenter or use Custom.",
  details: `Karpenter keeps only the \`settings\` table, and under \`settings.kubernetes\` only the keys that its release knows. The other tables of \`settings\` pass through.`,
  symptoms: ["Unknown parameter in userData K8s settings"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
