import { rule } from "../../../codegen/dsl/index.ts";
import { maxPodsOwner, outrunsAddresses } from "../../lib/instance-types/addresses.ts";

export default rule({
  id: "max-pods-above-some-eni-limits",
  severity: "info",
  summary: "A maxPods above the addresses of some allowed instance types",
  on: maxPodsOwner,
  when: (resource) => outrunsAddresses(resource, "some"),
  message:
    "maxPods is more than some of the allowed instance types can give addresses to, so further pods hang without one.",
  remedy: "Remove maxPods, so that each type gets its own limit, or turn on prefix delegation in the VPC CNI.",
  details: `The smaller types of the pool run out of addresses before they reach \`maxPods\`. It matters only if that many pods fit on
them. \`max-pods-above-eni-limit\` says when both rules are silent.`,
  symptoms: ["failed to assign an IP address to container"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
