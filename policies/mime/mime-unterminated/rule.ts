import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { isUnterminated } from "../../lib/user-data/mime.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "mime-unterminated",
  severity: "error",
  summary: "MIME user data with no closing boundary",
  on: nodeClass,
  when: (nodeClass) => all(familyIs(nodeClass, "AL2", "AL2023", "Ubuntu"), isUnterminated(nodeClass.userData)),
  message: "The MIME document is never closed, so Karpenter cannot parse it and launches no instance.",
  remedy: "End it with a line of two dashes, the boundary and two more dashes, not indented.",
  details: `Spaces after the closing line, CRLF and a missing final newline are all accepted. So is a bare opening boundary as the very
last line, though not if a blank line follows it.`,
  symptoms: [
    "parsing custom user data input unexpected EOF",
    "parsing custom UserData",
    "multipart: expecting a new Part",
  ],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
  ],
});
