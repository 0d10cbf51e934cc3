import { all, native, not, rule } from "../../../codegen/dsl/index.ts";
import { karpenterShape } from "../../lib/bottlerocket/settings.ts";
import { hasDroppedSetting, isPlausibleManagedToml } from "../../lib/bottlerocket/faults.ts";
import { findMismatches } from "../../lib/parsed/document.ts";
import { parseToml } from "../../lib/parsed/toml.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-setting-unknown",
  severity: "warning",
  summary: "A Bottlerocket setting that Karpenter does not have",
  on: nodeClass,
  when: (nodeClass, cluster) => {
    const { userData } = nodeClass;
    return all(
      isPlausibleManagedToml(nodeClass, cluster),
      not(hasDroppedSetting(userData, cluster)),
      native("a TOML parser", [userData], ([text]) =>
        findMismatches(
          parseToml(String(text)),
          karpenterShape(cluster),
          "unknown",
          (name) => `Karpenter leaves out the unknown setting ${name}`,
        ),
      ),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "Karpenter does not know this setting, and leaves it out of what the node gets.",
  remedy:
    "Correct its name or its table. If Bottlerocket has it and Karpenter does not, upgrade Karpenter or use Custom.",
  details: `It finds what the patterns of \`bottlerocket-setting-dropped\` cannot, such as a misspelt name or a setting under the wrong header.`,
  symptoms: ["Unknown parameter in userData K8s settings"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
