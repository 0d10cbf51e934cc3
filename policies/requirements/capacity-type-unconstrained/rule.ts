import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { constrains } from "../../lib/labels/look-alike-keys.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { CAPACITY_TYPE_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "capacity-type-unconstrained",
  severity: "info",
  summary: "A NodePool that does not choose between Spot and on-demand",
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) => all(isAwsPool(pool), not(constrains(pool, [CAPACITY_TYPE_LABEL]))),
  at: ({ requirements }) => requirements,
  message: "No capacity type is set, so Karpenter prefers Spot. EC2 can stop a Spot node with two minutes' notice.",
  remedy: "Add a karpenter.sh/capacity-type requirement with the types that you want.",
  details: `A Provisioner defaulted to on-demand. A NodePool has no default requirements.`,
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instance/instance.go"],
});
