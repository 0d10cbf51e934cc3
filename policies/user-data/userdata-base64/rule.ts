import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIsManaged } from "../../lib/node-class/ami-family.ts";
import { isBase64 } from "../../lib/user-data/formats.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-base64",
  severity: "error",
  summary: "Base64 user data under a managed family",
  on: nodeClass,
  when: (nodeClass) => all(familyIsManaged(nodeClass), isBase64(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message: "The user data is base64, which Karpenter does not decode, so none of it applies.",
  remedy: "Supply the plain text. Karpenter encodes it for EC2.",
  details: `Bottlerocket launches nothing; the other families get a script that cannot run. Base64 inside user data, such as a certificate, is left alone.`,
  symptoms: ["invalid UserData", "Exec format error. Missing #! in script?"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
  ],
});
