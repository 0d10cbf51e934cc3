import { all, rule } from "../../../codegen/dsl/index.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { isBase64 } from "../../lib/user-data/formats.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-encoded-twice",
  severity: "warning",
  summary: "Base64 user data under Custom",
  on: nodeClass,
  when: (nodeClass) => all(isCustomWithFittingUserData(nodeClass), isBase64(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message: "Karpenter encodes this base64 again, and not every image removes the second layer.",
  remedy: "Supply the plain text. Karpenter encodes it for EC2.",
  details: `nodeadm and recent releases of cloud-init decode one more layer. The cloud-init of AL2 does not.`,
  symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/userdata.go",
  ],
});
