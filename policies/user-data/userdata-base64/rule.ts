import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIsManaged } from "../../lib/node-class/ami-family.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { isBase64 } from "../../lib/user-data/formats.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-base64",
  summary: "User data in base64",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: (nodeClass) => all(familyIsManaged(nodeClass), isBase64(nodeClass.userData)),
      message: "This userData is base64. Karpenter does not decode it, so none of it is applied.",
      symptoms: ["invalid UserData", "Exec format error. Missing #! in script?"],
    },
    {
      id: "userdata-encoded-twice",
      severity: "warning",
      when: (nodeClass) => all(isCustomWithFittingUserData(nodeClass), isBase64(nodeClass.userData)),
      message:
        "This userData is base64, and Karpenter encodes it a second time. Some AMIs decode it only once, and then run nothing.",
      symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata"],
    },
  ],
  remedy: "Write userData as plain text. Karpenter encodes it for EC2.",
  details: `Bottlerocket launches nothing; the other families get a script that cannot run. Base64 inside user data, such as a certificate, is left alone.

Under Custom it is a warning. nodeadm and recent releases of cloud-init decode one more layer. The cloud-init of AL2 does not.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/userdata.go",
  ],
});
