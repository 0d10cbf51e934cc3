import { all, native, rule } from "../../../codegen/dsl/index.ts";
import { karpenterShape } from "../../lib/bottlerocket/settings.ts";
import { isPlausibleManagedToml } from "../../lib/bottlerocket/faults.ts";
import { parseToml, tomlFaults } from "../../lib/parsed/toml.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-toml-undecodable",
  severity: "error",
  summary: "Bottlerocket user data that a full TOML parser refuses",
  on: nodeClass,
  when: (nodeClass, cluster) =>
    all(
      isPlausibleManagedToml(nodeClass, cluster),
      native("a TOML parser", [nodeClass.userData], ([text]) =>
        tomlFaults(parseToml(String(text)), karpenterShape(cluster), "Karpenter launches no instance"),
      ),
    ),
  at: ({ spec }) => spec.userData,
  message: "Karpenter cannot decode this TOML, so it launches no instance.",
  remedy: "Correct the TOML at this line.",
  details: `It finds what the patterns of \`bottlerocket-toml-invalid\` cannot: any syntax error, and any wrong type in the settings that the target release of Karpenter decodes. Placeholders stand for any value.`,
  symptoms: ["invalid UserData", "toml: cannot decode TOML"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
