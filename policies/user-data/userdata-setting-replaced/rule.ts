import { only, rule } from "../../../codegen/dsl/index.ts";
import { isTaints, overwritten } from "../../../karpenter/user-data/node/overwritten.ts";
import { pathText } from "../../../karpenter/user-data/shapes.ts";
import { onNode, type Find } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

/** The pod limit and the taints have rules of their own. */
const replaced: Find = (node) =>
  overwritten(node)
    .filter((lost) => lost.path[0] !== "maxPods" && !isTaints(lost))
    .map(({ origin, path, offset }) => ({
      message: `Karpenter overwrites ${pathText(origin?.path ?? path)} with its own value.`,
      offset,
    }));

export default rule({
  id: "userdata-setting-replaced",
  severity: "info",
  summary: "A setting in user data that Karpenter overwrites",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  exactly: (nodeClass, cluster) => onNode(nodeClass, cluster, replaced, nodeClass.spec.kubelet),
  at: ({ spec }) => spec.userData,
  message: "Karpenter overwrites this setting with its own value.",
  remedy: "Remove it from userData. Put kubelet settings in spec.kubelet.",
  details: `Karpenter always writes the cluster's name, endpoint, certificate and DNS address, and whatever \`spec.kubelet\` sets. A value that is the same in both places is left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
