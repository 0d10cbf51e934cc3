import { all, any, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { familyIs, imageIs } from "../../lib/node-class/ami-family.ts";
import { mayMapDevice, setsUpDisks } from "../../lib/node-class/disks.ts";
import { someImageName, somePublicParameter, usesDefaultImage } from "../../lib/node-class/image-names.ts";
import { isOpaque } from "../../lib/user-data/opaque.ts";
import { nodeClass, type NodeClass } from "../../resources/index.ts";

function selectsUbuntu(nodeClass: NodeClass): Condition {
  return any(
    someImageName(nodeClass, (name) => name.matches(/^ubuntu(-eks(-pro)?\/|\/images\/)/)),
    somePublicParameter(nodeClass, "canonical/ubuntu/"),
  );
}

function missesRoot(nodeClass: NodeClass, root: RegExp): Condition {
  return all(
    not(mayMapDevice(nodeClass, root)),
    nodeClass.spec.blockDeviceMappings.some(({ deviceName, rootVolume }) =>
      any(
        deviceName.matches(/^\/dev\/(xvda1?$|sda1?$|nvme)/),
        all(deviceName.isPresent(), rootVolume.equals(true), not(isOpaque(nodeClass.userData))),
      ).at(deviceName),
    ),
  );
}

export default rule({
  id: "root-device-name-mismatch",
  severity: "warning",
  summary: "A root volume with a different device name than the AMI's",
  on: nodeClass,
  when: (nodeClass) => {
    const isDefault = usesDefaultImage(nodeClass);
    const rootIsXvda = any(imageIs(nodeClass, "AL2", "AL2023"), all(isDefault, familyIs(nodeClass, "AL2", "AL2023")));
    const rootIsSda1 = any(
      imageIs(nodeClass, "Windows"),
      selectsUbuntu(nodeClass),
      all(isDefault, familyIs(nodeClass, "Windows", "Ubuntu")),
    );
    return all(
      any(all(rootIsXvda, missesRoot(nodeClass, /xvda$/)), all(rootIsSda1, missesRoot(nodeClass, /sda1$/))),
      not(setsUpDisks(nodeClass.userData)),
    );
  },
  message:
    "This is not the AMI's root device. The root disk keeps the AMI's size, and does not get Karpenter's defaults, such as encryption.",
  remedy: "Use /dev/xvda for Amazon Linux, and /dev/sda1 for Windows and Ubuntu.",
  details: `It is reported when no mapping names the root device and one seems meant to: it has another system's root
name or an NVMe name, or is marked \`rootVolume\`. Images that are selected by id or tags, and user data that sets up
a disk, are left alone.`,
  symptoms: ["DiskPressure"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/al2.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/windows.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/concepts/nodeclasses.md",
  ],
});
