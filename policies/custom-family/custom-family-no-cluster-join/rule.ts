import { all, rule } from "../../../codegen/dsl/index.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { hasIncompleteJoin } from "../../lib/user-data/cluster-join.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "custom-family-no-cluster-join",
  severity: "error",
  summary: "Custom user data that cannot join a stock image to the cluster",
  on: nodeClass,
  when: (nodeClass) =>
    all(isCustomWithFittingUserData(nodeClass), imageIsStock(nodeClass), hasIncompleteJoin(nodeClass.userData)),
  at: ({ spec }) => spec.userData,
  message:
    "Under amiFamily: Custom, Karpenter adds nothing to userData, and this does not say which cluster to join: nodes never join.",
  remedy:
    "Name the image's real family, or supply the cluster's name, endpoint and certificate (for nodeadm, also its CIDR).",
  details: `It reports Bottlerocket settings without \`cluster-name\`, \`api-server\` or \`cluster-certificate\`; NodeConfigs that
between them lack \`name\`, \`apiServerEndpoint\`, \`certificateAuthority\` or \`cidr\`; and a call of \`bootstrap.sh\` with no cluster name.
\`bootstrap.sh\` needs nothing but the name. User data that runs a script we cannot see is left alone.`,
  symptoms: ["Node not registered with cluster", "is missing in cluster configuration", "cluster name is not defined"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
  ],
});
