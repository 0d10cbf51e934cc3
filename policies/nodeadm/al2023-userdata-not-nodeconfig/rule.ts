import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { hidesNodeConfig, isMalformed } from "../../lib/user-data/mime-faults.ts";
import { passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "al2023-userdata-not-nodeconfig",
  severity: "error",
  summary: "AL2023 user data that Karpenter mistakes for a NodeConfig",
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  when: (nodeClass) => {
    const { userData } = nodeClass;
    return all(
      familyIs(nodeClass, "AL2023"),
      passesForNodeConfig(userData),
      not(isMalformed(userData)),
      not(hidesNodeConfig(userData)),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "nodeadm is given this as a NodeConfig, cannot decode it and stops, so the node never joins.",
  remedy: "Give a NodeConfig its apiVersion and kind. Put anything else in a MIME part of its own type, or remove it.",
  details: `Karpenter labels as a NodeConfig whatever parses as a YAML map or as nothing. That takes in a bare \`#cloud-config\`, a text of comments
or of \`#!/bin/bash\` alone, and a script of one command with a colon and a space in it. An empty string is left alone.`,
  symptoms: ["failed to decode node config", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/bridge/decode.go",
  ],
});
