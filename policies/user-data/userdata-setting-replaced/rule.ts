import { all, any, only, rule } from "../../../codegen/dsl/index.ts";
import { replacedInNodeConfig, replacedInToml } from "../../../karpenter/user-data/replaced-settings.ts";
import { isManagedToml } from "../../lib/bottlerocket/faults.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { mayHoldNodeConfig } from "../../lib/user-data/node-config.ts";
import { inNodeConfigs, inToml } from "../../lib/user-data/parsed.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "userdata-setting-replaced",
  severity: "info",
  summary: "A setting in user data that Karpenter overwrites",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  exactly: (nodeClass) => {
    const { userData, spec } = nodeClass;
    return any(
      all(
        familyIs(nodeClass, "AL2023"),
        mayHoldNodeConfig(userData),
        inNodeConfigs(userData, replacedInNodeConfig, spec.kubelet),
      ),
      all(isManagedToml(nodeClass), inToml(userData, replacedInToml, spec.kubelet)),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "Karpenter overwrites this setting with its own value.",
  remedy: "Remove it from userData. Put kubelet settings in spec.kubelet.",
  details: `Karpenter always writes the cluster's name, endpoint, certificate and DNS address, and whatever \`spec.kubelet\` sets. A value that is the same in both places is left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
