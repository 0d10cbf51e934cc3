import { all, rule } from "../../../codegen/dsl/index.ts";
import { ZONE_KEYS } from "../../../karpenter/scheduling/labels.ts";
import { isEc2Pool } from "../../lib/requirements/providers.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "zone-unlikely-to-exist",
  severity: "info",
  summary: "A zone that probably does not exist",
  on: nodePool,
  when: (pool) =>
    all(
      isEc2Pool(pool),
      pool.requirements.some(({ key, operator, values }) =>
        all(
          key.isOneOf(ZONE_KEYS),
          operator.equals("In"),
          values.some((zone) => zone.matches(/^[a-z-]+-[0-9]+[i-z]$/).at(zone)),
        ),
      ),
    ),
  message: "This zone probably does not exist, but Karpenter still counts it when it spreads pods across zones.",
  remedy: "List only zones where the node class has subnets.",
  details: `Karpenter takes every zone that a pool lists for a domain of topology spread, whether or not it can launch there, so
the mistake can unbalance pods of other pools. AWS letters a region's few zones from \`a\`. The rule fires past \`h\`, a
threshold of this project's own.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/topology.go",
  ],
});
