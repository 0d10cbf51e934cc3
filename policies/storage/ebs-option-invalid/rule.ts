import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";
import { lacksIops } from "../../resources/instance-settings.ts";

// Karpenter rounds a size up to whole Gi, so 134G and 4G are enough.
const UNDER_125_GI = /^((\d\d?|1[01]\d|12[0-4])Gi?|(12[5-9]|13[0-3])G)$/;
const UNDER_4_GI = /^[1-3]Gi?$/;

export default rule({
  id: "ebs-option-invalid",
  severity: "warning",
  summary: "An EBS setting that the volume type does not support",
  on: nodeClass,
  when: ({ resource, spec }, cluster) =>
    any(
      all(
        any(lacks(cluster, "iopsRequired"), not(resource.is(nodeClassV1))),
        spec.blockDeviceMappings.some(({ ebs }) => lacksIops(ebs)),
      ),
      spec.blockDeviceMappings.some(({ ebs: { volumeType, volumeSize, iops, throughput } }) =>
        any(
          all(iops.greaterThan(0), volumeType.isOneOf(["gp2", "st1", "sc1", "standard"])).at(iops),
          all(
            throughput.greaterThan(0),
            any(throughput.lessThan(125), volumeType.isOneOf(["gp2", "io1", "io2", "st1", "sc1", "standard"])),
          ).at(throughput),
          all(volumeType.isOneOf(["st1", "sc1"]), volumeSize.asText().matches(UNDER_125_GI)).at(volumeSize),
          all(volumeType.isOneOf(["io1", "io2"]), volumeSize.asText().matches(UNDER_4_GI)).at(volumeSize),
        ),
      ),
    ),
  message:
    "EBS does not support this value for this volume type. Karpenter does not check it, so launches will probably fail.",
  remedy:
    "Use gp3, or correct the value. iops needs gp3, io1 or io2. throughput needs gp3 and at least 125. st1 and sc1 need 125Gi, io1 and io2 4Gi and iops.",
  details: `A zero is left out of the request, and so is harmless. Upper limits are not checked, because AWS raises
them. From Karpenter 1.16 the API server refuses io1 and io2 without \`iops\`, which \`constraint-violated\` reports.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/launchtemplate/launchtemplate.go",
  ],
});
