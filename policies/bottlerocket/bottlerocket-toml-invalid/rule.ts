import { all, rule } from "../../../codegen/dsl/index.ts";
import { isManagedToml, karpenterCannotDecode } from "../../lib/bottlerocket/faults.ts";
import { confirmed, onNode, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const refusals: Find = ({ tomlRefusals }) => tomlRefusals;

export default rule({
  id: "bottlerocket-toml-invalid",
  summary: "Bottlerocket user data that Karpenter cannot read",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...confirmed(
        (nodeClass, cluster) => all(isManagedToml(nodeClass), karpenterCannotDecode(nodeClass.userData, cluster)),
        refusals,
      ),
      message: "Karpenter cannot read this userData as Bottlerocket TOML, so it launches no instance.",
      symptoms: ["toml: expected character =", "toml: table kubernetes already exists"],
    },
    {
      id: "bottlerocket-toml-undecodable",
      severity: "error",
      exactly: (nodeClass, cluster) => all(isManagedToml(nodeClass), onNode(nodeClass, cluster, refusals)),
      message: "This TOML has a syntax error or a value of the wrong type, so Karpenter launches no instance.",
    },
  ],
  remedy:
    "Write valid TOML: each table once, label keys and values in quotes, taints as lists, and numbers without quotes (except the image GC thresholds).",
  details: `It finds a script, MIME or YAML in place of TOML, a second \`[settings.kubernetes]\`, an unquoted key with a slash, and a value of a type that Karpenter does
not expect. Karpenter is stricter than Bottlerocket: a taint must be a list, and \`cluster-dns-ip\` and the image GC thresholds must be strings.
A script belongs in a bootstrap container.

The checker parses the TOML, and so also finds any syntax error, and any wrong type in the settings that your release of Karpenter decodes.
Placeholders stand for any value.`,
  symptoms: ["invalid UserData", "toml: cannot decode TOML"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
