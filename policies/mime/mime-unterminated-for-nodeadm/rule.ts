import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { hasNodeConfigPart, isUnterminated } from "../../lib/user-data/mime.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "mime-unterminated-for-nodeadm",
  severity: "warning",
  summary: "Custom MIME user data with a NodeConfig part and no closing boundary",
  on: nodeClass,
  when: (nodeClass) =>
    all(familyIs(nodeClass, "Custom"), hasNodeConfigPart(nodeClass.userData), isUnterminated(nodeClass.userData)),
  message: "The MIME document is never closed, so nodeadm is likely to fail on the node, which then never joins.",
  remedy: "End it with a line of two dashes, the boundary and two more dashes, not indented.",
  details: `Under Custom, Karpenter does not parse the user data. cloud-init forgives the omission, so only documents for nodeadm are reported.`,
  symptoms: ["Node not registered with cluster", "unexpected EOF"],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go"],
});
