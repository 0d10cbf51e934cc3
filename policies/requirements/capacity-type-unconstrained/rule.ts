import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { constrains } from "../../lib/labels/look-alike-keys.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { CAPACITY_TYPE_LABEL } from "../../lib/labels/well-known.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "capacity-type-unconstrained",
  severity: "info",
  summary: "A pool that does not say Spot or on-demand",
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) => all(isAwsPool(pool), not(constrains(pool, [CAPACITY_TYPE_LABEL]))),
  at: ({ requirements }) => requirements,
  message:
    "With no capacity type given Karpenter prefers Spot, and EC2 can take those nodes back at two minutes' notice.",
  remedy: "Add a requirement on karpenter.sh/capacity-type that lists the types you want.",
  details: `A Provisioner defaulted to on-demand. A NodePool has no default requirements.`,
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instance/instance.go"],
});
