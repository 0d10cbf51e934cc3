import { all, rule } from "../../../codegen/dsl/index.ts";
import { closeDocument } from "../../lib/fixes/mime.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { mimeFaultOf } from "../../lib/user-data/mime-faults.ts";
import { hasNodeConfigPart, isUnterminated } from "../../lib/user-data/mime.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "mime-unterminated",
  summary: "MIME user data with no closing boundary",
  on: nodeClass,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "AL2", "AL2023", "Ubuntu"),
          read(nodeClass, { portable: () => isUnterminated(nodeClass.userData), model: mimeFaultOf("unterminated") }),
        ),
      ),
      message: "The MIME document has no closing boundary. Karpenter cannot parse it, and launches no instance.",
      symptoms: [
        "parsing custom user data input unexpected EOF",
        "parsing custom UserData",
        "multipart: expecting a new Part",
      ],
    },
    {
      id: "mime-unterminated-for-nodeadm",
      severity: "warning",
      ...modelled((nodeClass, read) =>
        all(
          familyIs(nodeClass, "Custom"),
          read(nodeClass, {
            portable: () => all(hasNodeConfigPart(nodeClass.userData), isUnterminated(nodeClass.userData)),
            model: mimeFaultOf("unterminated", "cut short"),
          }),
        ),
      ),
      message:
        "The MIME document has no closing boundary. nodeadm will probably fail, and the node will not join the cluster.",
      symptoms: ["Node not registered with cluster", "unexpected EOF"],
    },
  ],
  remedy: "End it with the boundary between two dashes on each side, as in --BOUNDARY--. Do not indent that line.",
  fix: closeDocument,
  details: `Spaces after the closing line, CRLF and a missing final newline are all accepted. So is a bare opening boundary as the very
last line, though not if a blank line follows it.

Under Custom, Karpenter does not parse the user data. cloud-init forgives the omission, so only documents for nodeadm are reported.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go",
  ],
});
