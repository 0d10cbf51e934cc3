import { all, rule } from "../../../codegen/dsl/index.ts";
import { didYouMean } from "../../../codegen/model/spelling.ts";
import { ignoredContent } from "../../../karpenter/user-data/node-config.ts";
import { configsForNodeadm } from "../../../karpenter/user-data/node/boot.ts";
import { mayReachNodeadm } from "../../lib/user-data/format-fit.ts";
import { onNode } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "nodeconfig-field-ignored",
  severity: "warning",
  summary: "A NodeConfig field that nodeadm does not have",
  on: userDataOwner,
  exactly: (owner, cluster) =>
    all(
      mayReachNodeadm(owner),
      onNode(owner, cluster, (node) => configsForNodeadm(node).flatMap((config) => ignoredContent(config, didYouMean))),
    ),
  at: ({ spec }) => spec.userData,
  message: "nodeadm ignores this part of the NodeConfig, with no error.",
  remedy:
    "Correct the name or the indentation. Put kubelet settings under spec.kubelet.config, and each NodeConfig in its own MIME part.",
  details: `nodeadm's decoder is case-sensitive and not strict, and of two equal keys it reads the last. It is a warning because the field may come from a newer nodeadm. The kubelet likewise ignores an unknown key under \`spec.kubelet.config\`.`,
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/api/v1alpha1/nodeconfig_types.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/api/bridge/decode.go",
  ],
});
