import { all, any, not, only, rule } from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { setsUpDisks, usesRaid0 } from "../../lib/node-class/disks.ts";
import { isOpaque } from "../../lib/user-data/opaque.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "kubelet-field-ignored-by-family",
  severity: "warning",
  summary: "A kubelet or disk setting that the AMI family ignores",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodeClass, nodeClassV1),
  when: (nodeClass, cluster) => {
    const { spec, userData } = nodeClass;
    const { clusterDNS, podsPerCore, evictionSoft, evictionMaxPodGracePeriod } = spec.kubelet;
    const isBottlerocket = familyIs(nodeClass, "Bottlerocket");
    const isDropped = lacks(cluster, "openKubelet");
    const evictsSoftly = any(
      evictionSoft.hasMembers().at(evictionSoft),
      evictionMaxPodGracePeriod.isPresent().at(evictionMaxPodGracePeriod),
    );
    const ignoresRaid0 = any(familyIs(nodeClass, "Windows"), all(lacks(cluster, "bottlerocketRaid0"), isBottlerocket));
    return any(
      all(isDropped, isBottlerocket, podsPerCore.greaterThan(0)).at(podsPerCore),
      all(lacks(cluster, "bottlerocketSoftEviction"), isBottlerocket, evictsSoftly),
      all(isDropped, clusterDNS.count().greaterThan(1), familyIs(nodeClass, "AL2", "Bottlerocket", "Windows")).at(
        clusterDNS,
      ),
      all(usesRaid0(nodeClass), ignoresRaid0, not(setsUpDisks(userData)), not(isOpaque(userData))),
    );
  },
  message:
    "For this AMI family, Karpenter does not pass this setting to the node. Of clusterDNS, it passes only the first address.",
  remedy: "Remove the setting, or set it in userData. AL2023 supports all of these settings.",
  details: `Bottlerocket drops \`podsPerCore\`, and before Karpenter 1.5 also soft eviction. AL2, Bottlerocket and
Windows use only the first \`clusterDNS\` address. From 1.15 Karpenter refuses these instead, which \`kubelet-setting-refused\` reports.

\`instanceStorePolicy: RAID0\` sets up no disks on Windows, or on Bottlerocket before Karpenter 1.1, yet their size is
counted as ephemeral storage. It is left alone when the user data may set them up.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/windows.go",
  ],
});
