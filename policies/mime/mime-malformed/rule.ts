import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { isMalformed } from "../../lib/user-data/mime-faults.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "mime-malformed",
  severity: "error",
  summary: "MIME user data with broken headers",
  on: nodeClass,
  when: (nodeClass) => all(familyIs(nodeClass, "AL2", "AL2023", "Ubuntu"), isMalformed(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message: "Karpenter cannot parse the MIME headers, so it launches no instance.",
  remedy:
    "Start with the headers, declare multipart/mixed with a quoted boundary, and put one empty line after each block of headers.",
  details: `The causes are whitespace before the first header, a type other than \`multipart/*\`, a missing boundary, an unquoted boundary
with \`/\` or \`=\` in it, and content that follows headers with no empty line. A line of spaces is not empty: it continues the header.`,
  symptoms: [
    "mime: no media type",
    "malformed initial line",
    "user data is not in multipart MIME format",
    "multipart: boundary is empty",
    "malformed header line",
    "malformed MIME header: missing colon",
  ],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
  ],
});
