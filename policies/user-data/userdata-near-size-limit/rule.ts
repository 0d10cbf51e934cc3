import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { familyIsManaged } from "../../lib/node-class/ami-family.ts";
import { isTooLarge } from "../../lib/user-data/size.ts";
import { nodeClass } from "../../resources/index.ts";

const ROOM_LEFT = 14_000;

export default rule({
  id: "userdata-near-size-limit",
  severity: "warning",
  summary: "User data that leaves little room for Karpenter's own",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      familyIsManaged(nodeClass),
      nodeClass.spec.userData.byteLength().greaterThan(ROOM_LEFT),
      not(isTooLarge(nodeClass)),
    ),
  at: ({ spec }) => spec.userData,
  message: "With what Karpenter adds, the user data may pass EC2's 16,384 bytes, and then no instance launches.",
  remedy: "Build the content into the image, or fetch it at boot.",
  details: `Karpenter adds the cluster's certificate, labels, taints and kubelet settings. The threshold of 14,000 bytes is an estimate.`,
  symptoms: ["InvalidUserData.Malformed", "User data is limited to 16384 bytes", "UserDataSizeLimitExceeded"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
  ],
});
