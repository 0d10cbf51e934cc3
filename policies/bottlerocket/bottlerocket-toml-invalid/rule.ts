import { all, rule } from "../../../codegen/dsl/index.ts";
import { isManagedToml, karpenterCannotDecode } from "../../lib/bottlerocket/faults.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-toml-invalid",
  severity: "error",
  summary: "Bottlerocket user data that Karpenter cannot decode",
  on: nodeClass,
  when: (nodeClass, cluster) => all(isManagedToml(nodeClass), karpenterCannotDecode(nodeClass.userData, cluster)),
  at: ({ spec }) => spec.userData,
  message: "Karpenter cannot decode this as Bottlerocket TOML, so it launches no instance.",
  remedy:
    "Write TOML with each table once, quoted label keys and values, taints as lists, and bare integers except for the image GC thresholds.",
  details: `It finds a script, MIME or YAML in place of TOML, a second \`[settings.kubernetes]\`, an unquoted key with a slash, and a value of a type that Karpenter does
not expect. Karpenter is stricter than Bottlerocket: a taint must be a list, and \`cluster-dns-ip\` and the image GC thresholds must be strings.
A script belongs in a bootstrap container.`,
  symptoms: [
    "invalid UserData",
    "toml: expected character =",
    "toml: table kubernetes already exists",
    "toml: cannot decode TOML",
  ],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
