import { all, rule } from "../../../codegen/dsl/index.ts";
import { NODE_CONFIG_TYPE, typeOf } from "../../../karpenter/user-data/mime/part.ts";
import { hasForeignFormat, lacksNodeadm } from "../../lib/user-data/format-fit.ts";
import { isMime, opensNodeConfigPart } from "../../lib/user-data/mime.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-format-mismatch",
  summary: "User data in the format of another operating system",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: hasForeignFormat,
      message:
        "The AMI cannot read user data in this format, so none of it is applied. With amiFamily: Custom, the node never joins the cluster.",
    },
    {
      id: "nodeconfig-part-ignored",
      severity: "warning",
      ...modelled((nodeClass, read) =>
        all(
          lacksNodeadm(nodeClass),
          read(nodeClass, {
            portable: () => all(isMime(nodeClass.userData), opensNodeConfigPart(nodeClass.userData)),
            model: ({ parts }) =>
              parts.filter((part) => typeOf(part) === NODE_CONFIG_TYPE).map(({ body }) => ({ offset: body.offset })),
          }),
        ),
      ),
      message: "This AMI has no nodeadm, so this NodeConfig is ignored. The other parts are still run.",
    },
  ],
  remedy:
    "Change amiFamily, or use its format: shell or MIME for AL2, those or a NodeConfig for AL2023, TOML for Bottlerocket, PowerShell for Windows.",
  details: `The family decides the format. Under Custom the image does, where an alias, a stock name or a public SSM parameter shows it.
TOML or YAML that a script writes to a file is left alone. A NodeConfig part beside a script is only a warning on AL2, which runs the script.
For the Bottlerocket family, see \`bottlerocket-toml-invalid\`.`,
  symptoms: ["Unhandled unknown content-type (application/node.eks.aws)", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/windows.go",
  ],
});
