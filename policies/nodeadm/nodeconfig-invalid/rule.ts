import { all, any, native, not, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { goesStraightToNodeadm, nodeClassOrUserData } from "../../lib/user-data/format-fit.ts";
import { isMalformed } from "../../lib/user-data/mime-faults.ts";
import { boundaryOf, isMime } from "../../lib/user-data/mime.ts";
import { mayHoldNodeConfig, passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { decodingFaults, isLabelledNodeConfig, readNodeConfigs } from "../../lib/parsed/node-config.ts";
import { LEADING_COMMENTS } from "../../lib/user-data/formats.ts";

/** Spares ordinary scripts the parser. */
const MAY_BE_YAML_MAP = seq(LEADING_COMMENTS, /---|\{|[^\s#][^\n]*:\s/);

export default rule({
  id: "nodeconfig-invalid",
  severity: "error",
  summary: "A NodeConfig that cannot be decoded",
  on: nodeClassOrUserData,
  when: (nodeClass) => {
    const { userData } = nodeClass;
    const isRefused = (managed: boolean): Condition =>
      native("a YAML parser", [userData, boundaryOf(userData)], ([text, boundary]) =>
        readNodeConfigs(text, boundary).flatMap((config) => decodingFaults(config, { managed })),
      );
    const isMistaken = all(
      not(isMime(userData)),
      userData.matches(MAY_BE_YAML_MAP),
      native("a YAML parser", [userData], ([text]) =>
        readNodeConfigs(text, undefined)
          .filter(isLabelledNodeConfig)
          .flatMap((config) => decodingFaults(config, { managed: true })),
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
  at: ({ spec }) => spec.userData,
  message: "The NodeConfig cannot be decoded, so it does not apply and the node may never join.",
  remedy: "Correct the NodeConfig. Anything else that reads as YAML needs a MIME part of its own type.",
  details: `It finds broken YAML, a wrong \`apiVersion\` or \`kind\`, a value of the wrong type in nodeadm's fields or in common kubelet settings, and containerd
settings that are not TOML. Under AL2023, broken YAML outside MIME is taken for a script, and the node joins without it.
Placeholders stand for any value.`,
  symptoms: ["failed to decode node config", "cannot unmarshal", "Node not registered with cluster"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/api/v1alpha1/nodeconfig_types.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/bridge/decode.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
