import { any, rule } from "../../../codegen/dsl/index.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "block-device-incomplete",
  severity: "error",
  summary: "A block device mapping without deviceName or ebs",
  on: nodeClass,
  when: ({ spec }) =>
    spec.blockDeviceMappings.some((mapping) => any(mapping.deviceName.isAbsent(), mapping.ebs.isAbsent()).at(mapping)),
  message:
    "This mapping has no deviceName or no ebs. Karpenter needs both, so it launches no node from this class and may crash.",
  remedy: "Set both deviceName and ebs. Check for an extra dash or wrong indentation.",
  details: `The CRD makes both fields optional, but the controller reads them without checking that they are there. The
crash is inferred from its source, not observed.`,
  symptoms: ["invalid memory address or nil pointer dereference"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/launchtemplate/launchtemplate.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
