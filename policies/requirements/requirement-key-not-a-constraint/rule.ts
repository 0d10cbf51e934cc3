import { all, rule } from "../../../codegen/dsl/index.ts";
import { hasLookAlikeKey } from "../../lib/labels/look-alike-keys.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "requirement-key-not-a-constraint",
  severity: "warning",
  summary: "A requirement key that only looks like a well-known label",
  on: nodePool,
  when: (pool, cluster) => all(isAwsPool(pool), hasLookAlikeKey(pool, cluster)),
  message:
    "Karpenter does not select instances by this key. It launches any instance, and only labels the node with one of these values.",
  remedy:
    "Use karpenter.sh/capacity-type, node.kubernetes.io/instance-type, topology.kubernetes.io/zone or karpenter.k8s.aws/instance-*.",
  details: `A key that is not well known is a custom label, so \`node.kubernetes.io/instance-family\` and
\`eks.amazonaws.com/capacityType\` restrict nothing. The same holds for the keys of Auto Mode and Azure in a pool with
an EC2NodeClass.

A look-alike beside the real key is taken to be a label for old selectors, and a key under a domain of your own is
left alone.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/labels.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/labels.go",
  ],
});
