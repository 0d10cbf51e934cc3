import { rule } from "../../../codegen/dsl/index.ts";
import { maxPodsOwner, outrunsAddresses } from "../../lib/instance-types/addresses.ts";

export default rule({
  id: "max-pods-above-eni-limit",
  severity: "warning",
  summary: "A maxPods above the addresses of every allowed instance type",
  on: maxPodsOwner,
  when: (resource) => outrunsAddresses(resource, "every"),
  message: "maxPods is more than the allowed instance types can give addresses to, so further pods hang without one.",
  remedy: "Remove maxPods, so that each type gets its own limit, or turn on prefix delegation in the VPC CNI.",
  details: `With the VPC CNI a pod takes an address of one of the node's network interfaces, and small types have few. A fixed \`maxPods\`
replaces the limit that Karpenter works out from them, so the scheduler places pods that never start.

The rule is silent for Windows, and when the pool, its node class, a DaemonSet, a Flux or Argo CD release or an eksctl
configuration in the input shows prefix delegation, IPv6 or another CNI. If that is set up elsewhere, turn the rule off.`,
  symptoms: ["failed to assign an IP address to container"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
