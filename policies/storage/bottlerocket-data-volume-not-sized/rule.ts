import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { mayMapDevice, setsUpDisks, usesRaid0 } from "../../lib/node-class/disks.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { nodeClass } from "../../resources/index.ts";

const TEN_GI_OR_MORE = /^([1-9]\d+Gi?|\d+Ti?)$/;

export default rule({
  id: "bottlerocket-data-volume-not-sized",
  severity: "warning",
  summary: "Bottlerocket's OS disk used in place of its data disk",
  on: nodeClass,
  when: (nodeClass) => {
    const dataHasNoDisk = not(
      any(mayMapDevice(nodeClass, /(xv|s)db$/), usesRaid0(nodeClass), setsUpDisks(nodeClass.userData)),
    );
    return all(
      runs(nodeClass, "Bottlerocket"),
      nodeClass.spec.blockDeviceMappings.some(({ deviceName, rootVolume, ebs }) =>
        all(
          deviceName.equals("/dev/xvda"),
          any(
            rootVolume.equals(true).at(rootVolume),
            all(ebs.volumeSize.asText().matches(TEN_GI_OR_MORE), dataHasNoDisk).at(deviceName),
          ),
        ),
      ),
    );
  },
  message:
    "Bottlerocket stores images and pod data on /dev/xvdb. Extra space on /dev/xvda is not used, and rootVolume there makes Karpenter count the wrong disk.",
  remedy: "Keep /dev/xvda at 4Gi, and set the size on /dev/xvdb. Put rootVolume on /dev/xvdb, or remove it.",
  details: `With only \`/dev/xvda\` enlarged, the data volume keeps its default of 20Gi and nodes run into disk
pressure. That is not reported when instance storage holds the data.

With \`rootVolume\` on a 4Gi OS disk, reservations can leave no ephemeral storage, and then no instance type fits.`,
  symptoms: ["DiskPressure", "The node was low on resource: ephemeral-storage"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/aws/karpenter-provider-aws/issues/8535",
  ],
});
