import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIsManaged } from "../../lib/node-class/ami-family.ts";
import { isTooLarge } from "../../lib/user-data/size.ts";
import { nodeClass } from "../../resources/index.ts";

const ROOM_LEFT = 14_000;

export default rule({
  id: "userdata-too-large",
  summary: "User data over EC2's limit of 16 KB",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: isTooLarge,
      message: "This userData is larger than 16,384 bytes, so EC2 launches no instance.",
    },
    {
      id: "userdata-near-size-limit",
      severity: "warning",
      when: (nodeClass) => all(familyIsManaged(nodeClass), nodeClass.spec.userData.byteLength().greaterThan(ROOM_LEFT)),
      message:
        "This userData is close to EC2's limit of 16,384 bytes, and Karpenter adds more to it. Over the limit, EC2 launches no instance.",
    },
  ],
  remedy: "Build the content into the AMI, or download it at boot.",
  details: `The limit counts UTF-8 bytes. Comments do not count for the Bottlerocket family, up to 64 KB in all, since Karpenter writes the TOML anew.
No other rule reads user data of more than 16,384 characters.

Except under Custom, Karpenter adds the cluster's certificate, labels, taints and kubelet settings. The warning's threshold of 14,000 bytes is an estimate.`,
  symptoms: ["InvalidUserData.Malformed", "User data is limited to 16384 bytes", "UserDataSizeLimitExceeded"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
  ],
});
