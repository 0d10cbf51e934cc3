import { all, any, native, not, only, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { maskPlaceholders } from "../../../codegen/ir/placeholders.ts";
import { decodingFaults, isLabelledNodeConfig } from "../../../karpenter/user-data/node-config.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { goesStraightToNodeadm, nodeClassOrUserData } from "../../lib/user-data/format-fit.ts";
import { LEADING_COMMENTS } from "../../lib/user-data/formats.ts";
import { hidesNodeConfig, isMalformed } from "../../lib/user-data/mime-faults.ts";
import { isMime } from "../../lib/user-data/mime.ts";
import { mayHoldNodeConfig, passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { inNodeConfigs, readNodeConfigs } from "../../lib/user-data/parsed.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

/** Spares ordinary scripts the parser. */
const MAY_BE_YAML_MAP = seq(LEADING_COMMENTS, /---|\{|[^\s#][^\n]*:\s/);

export default rule({
  id: "nodeconfig-invalid",
  summary: "A NodeConfig that nodeadm cannot read",
  on: nodeClassOrUserData,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      id: "al2023-userdata-not-nodeconfig",
      severity: "error",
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
      message:
        "Karpenter sends this userData to nodeadm as a NodeConfig, but it is not one. nodeadm stops, and the node never joins the cluster.",
    },
    {
      severity: "error",
      exactly: (nodeClass) => {
        const { userData } = nodeClass;
        const isRefused = (managed: boolean): Condition =>
          inNodeConfigs(userData, (config) => decodingFaults(config, { managed }, maskPlaceholders));
        const isMistaken = all(
          not(isMime(userData)),
          userData.matches(MAY_BE_YAML_MAP),
          native("a YAML parser", [userData], ([text]) =>
            readNodeConfigs(text)
              .filter(isLabelledNodeConfig)
              .flatMap((config) => decodingFaults(config, { managed: true }, maskPlaceholders)),
          ),
        );
        return all(
          not(isMalformed(userData)),
          any(
            all(
              familyIs(nodeClass, "AL2023"),
              not(passesForNodeConfig(userData)),
              any(all(mayHoldNodeConfig(userData), isRefused(true)), isMistaken),
            ),
            all(goesStraightToNodeadm(nodeClass), mayHoldNodeConfig(userData), isRefused(false)),
          ),
        );
      },
      message: "This NodeConfig cannot be read. Its settings are not applied, and the node may never join the cluster.",
      symptoms: ["cannot unmarshal"],
    },
  ],
  remedy:
    "Write a valid NodeConfig, with apiVersion and kind. Put any other content in a MIME part with its own Content-Type.",
  details: `Karpenter labels as a NodeConfig whatever parses as a YAML map or as nothing. That takes in a bare \`#cloud-config\`, a text of comments
or of \`#!/bin/bash\` alone, and a script of one command with a colon and a space in it. An empty string is left alone.

The checker parses the YAML, and so also finds broken YAML, a wrong \`apiVersion\` or \`kind\`, a value of the wrong type in nodeadm's fields or in common kubelet settings, and containerd
settings that are not TOML. Under AL2023, broken YAML outside MIME is taken for a script, and the node joins without it.
Placeholders stand for any value.`,
  symptoms: ["failed to decode node config", "Node not registered with cluster"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/api/v1alpha1/nodeconfig_types.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/bridge/decode.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
