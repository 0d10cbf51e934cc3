import { all, rule } from "../../../codegen/dsl/index.ts";
import { goesStraightToNodeadm, nodeClassOrUserData } from "../../lib/user-data/format-fit.ts";
import { isMalformed } from "../../lib/user-data/mime-faults.ts";
import { hasNodeConfigPart } from "../../lib/user-data/mime.ts";

export default rule({
  id: "mime-malformed-for-nodeadm",
  severity: "error",
  summary: "Custom MIME user data with a NodeConfig part and broken headers",
  on: nodeClassOrUserData,
  when: (nodeClass) => {
    const { userData } = nodeClass;
    return all(
      goesStraightToNodeadm(nodeClass),
      hasNodeConfigPart(userData),
      userData.matches(/\n[ \t]*--[^-]/),
      isMalformed(userData),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "nodeadm cannot parse the MIME headers, so it finds no NodeConfig and the node never joins.",
  remedy:
    "Start with the headers, declare multipart/mixed with a quoted boundary, and put one empty line after each block of headers.",
  details: `Under Custom, and outside Karpenter, the first strict reader is nodeadm on the node. cloud-init forgives more, so a document
without a NodeConfig part is not reported. Nor is a lone NodeConfig under a header, which nodeadm reads as plain YAML.`,
  symptoms: [
    "Node not registered with cluster",
    "malformed MIME header: missing colon",
    "failed to decode node config",
  ],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go"],
});
