import { rule } from "../../../codegen/dsl/index.ts";
import { hasForeignFormat } from "../../lib/user-data/format-fit.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-format-mismatch",
  severity: "error",
  summary: "User data in the format of another operating system",
  on: nodeClass,
  when: hasForeignFormat,
  at: ({ spec }) => spec.userData,
  message:
    "The AMI cannot read user data in this format, so none of it is applied. With amiFamily: Custom, the node never joins the cluster.",
  remedy:
    "Change amiFamily, or use its format: shell or MIME for AL2, those or a NodeConfig for AL2023, TOML for Bottlerocket, PowerShell for Windows.",
  details: `The family decides the format. Under Custom the image does, where an alias, a stock name or a public SSM parameter shows it.
TOML or YAML that a script writes to a file is left alone. For the Bottlerocket family, see \`bottlerocket-toml-invalid\`.`,
  symptoms: ["Unhandled unknown content-type (application/node.eks.aws)", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/windows.go",
  ],
});
