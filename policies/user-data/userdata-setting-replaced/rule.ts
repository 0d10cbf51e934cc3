import { all, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { placesOf } from "../../../karpenter/problem.ts";
import { isTaints, overwritten } from "../../../karpenter/user-data/node/overwritten.ts";
import { pathText } from "../../../karpenter/user-data/shapes.ts";
import { KUBERNETES } from "../../lib/bottlerocket/faults.ts";
import { EQUALS, inTable } from "../../lib/bottlerocket/toml.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled, onNode, type Find } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

/** The pod limit and the taints have rules of their own. */
const replaced: Find = (node) =>
  overwritten(node)
    .filter((lost) => lost.path[0] !== "maxPods" && !isTaints(lost))
    .map(({ origin, path, offset }) => ({
      message: `Karpenter overwrites ${pathText(origin?.path ?? path)} with its own value.`,
      offset,
    }));

/** A link-local address is a cache on the node. Any other may well be the one that Karpenter finds by itself. */
const replacedCache: Find = (node) =>
  placesOf(
    overwritten(node).filter(({ path, value }) => path[0] === "clusterDNS" && String(value).startsWith("169.254.")),
  );

export default rule({
  id: "userdata-setting-replaced",
  summary: "A setting in user data that Karpenter overwrites",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  at: ({ spec }) => spec.userData,
  cases: [
    {
      id: "userdata-dns-address-replaced",
      severity: "warning",
      ...modelled((nodeClass, read) => {
        const { userData, spec } = nodeClass;
        const portable = (): Condition =>
          all(
            familyIs(nodeClass, "Bottlerocket"),
            spec.kubelet.clusterDNS.isAbsent(),
            userData.contains("cluster-dns-ip"),
            userData.matches(inTable(KUBERNETES, "cluster-dns-ip", EQUALS, /["']169\.254\./)),
          );
        return read(nodeClass, { portable, model: replacedCache, beside: [spec.kubelet.clusterDNS] });
      }),
      message:
        "Karpenter overwrites this DNS address with spec.kubelet.clusterDNS, or else with the cluster's. Pods do not use the node's DNS cache.",
    },
    {
      severity: "info",
      exactly: (nodeClass, cluster) => onNode(nodeClass, cluster, replaced, nodeClass.spec.kubelet),
      message: "Karpenter overwrites this setting with its own value.",
    },
  ],
  remedy:
    "Remove it from userData. Put kubelet settings in spec.kubelet, such as the DNS address in spec.kubelet.clusterDNS.",
  details: `Karpenter always writes the cluster's name, endpoint, certificate and DNS address, and whatever \`spec.kubelet\` sets. A value that is the same in both places is left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
