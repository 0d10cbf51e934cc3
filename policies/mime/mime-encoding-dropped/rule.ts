import { all, HERE, only, repeat, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { ANY_DELIMITER, HEADER_LINE, isMime, textWithParts } from "../../lib/user-data/mime.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

const TYPE = /Content-Type: text\/[^\n]*\n/;
const ENCODING = seq(HERE, /Content-Transfer-Encoding: base64\r?\n/);

export default rule({
  id: "mime-encoding-dropped",
  severity: "error",
  summary: "A MIME part in base64 on AL2023",
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  ...modelled((nodeClass, read) => {
    const { userData } = nodeClass;
    const portable = (): Condition =>
      all(
        userData.contains("Encoding: base64"),
        isMime(userData),
        textWithParts(userData).matches(seq(ANY_DELIMITER, TYPE, repeat(HEADER_LINE, 0, 2), ENCODING)),
      );
    return all(familyIs(nodeClass, "AL2023"), read(nodeClass, { portable, model: ({ undecoded = [] }) => undecoded }));
  }),
  at: ({ spec }) => spec.userData,
  message: "On AL2023, Karpenter drops this header. cloud-init then gets the base64 as it is, and cannot run the part.",
  remedy: "Write the part as plain text, and remove the Content-Transfer-Encoding header.",
  details: `Of a part's headers, Karpenter keeps only \`Content-Type\` on AL2023, and all of them on AL2. A NodeConfig in base64 is left alone,
because nodeadm decodes it with no header.`,
  symptoms: ["Exec format error. Missing #! in script?"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go",
  ],
});
