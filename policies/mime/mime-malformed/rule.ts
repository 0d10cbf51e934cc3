import { all, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { repairHeaders } from "../../lib/fixes/mime.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { goesStraightToNodeadm } from "../../lib/user-data/format-fit.ts";
import { isMalformed, mimeFaultOf } from "../../lib/user-data/mime-faults.ts";
import { hasNodeConfigPart } from "../../lib/user-data/mime.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "mime-malformed",
  summary: "MIME user data with broken headers",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "AL2", "AL2023", "Ubuntu"),
          read(nodeClass, { portable: () => isMalformed(nodeClass.userData), model: mimeFaultOf("top", "part") }),
        ),
      ),
      message: "Karpenter cannot parse the MIME headers of this userData, so it launches no instance.",
      symptoms: [
        "mime: no media type",
        "malformed initial line",
        "user data is not in multipart MIME format",
        "multipart: boundary is empty",
        "malformed header line",
      ],
    },
    {
      id: "mime-malformed-for-nodeadm",
      severity: "error",
      on: userDataOwner,
      ...modelled((owner, read) => {
        const { userData } = owner;
        const portable = (): Condition =>
          all(hasNodeConfigPart(userData), userData.matches(/\n[ \t]*--[^-]/), isMalformed(userData));
        return all(goesStraightToNodeadm(owner), read(owner, { portable, model: mimeFaultOf("top", "part") }));
      }),
      message: "nodeadm cannot parse the MIME headers. It finds no NodeConfig, and the node never joins the cluster.",
      symptoms: ["Node not registered with cluster", "failed to decode node config"],
    },
  ],
  remedy:
    'Start with the headers, such as Content-Type: multipart/mixed; boundary="BOUNDARY". Put one empty line after each block of headers.',
  fix: repairHeaders,
  details: `The causes are whitespace before the first header, a type other than \`multipart/*\`, a missing boundary, an unquoted boundary
with \`/\` or \`=\` in it, and content that follows headers with no empty line. A line of spaces is not empty: it continues the header.

Under Custom, and outside Karpenter, the first strict reader is nodeadm on the node. cloud-init forgives more, so a document
without a NodeConfig part is not reported. Nor is a lone NodeConfig under a header, which nodeadm reads as plain YAML.`,
  symptoms: ["malformed MIME header: missing colon"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go",
  ],
});
