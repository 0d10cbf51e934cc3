import { all, not, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { CAPACITY_TYPE_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { poolExcludesValue } from "../../lib/scheduling/placement.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "reserved-capacity-not-selected",
  severity: "error",
  summary: "A NodePool for reserved capacity whose node class selects no reservation",
  versions: releasesWith("capacityReservations"),
  on: only(nodePool, nodePoolV1),
  when: (pool) => {
    const excludes = (capacityType: string): Condition => poolExcludesValue(pool, CAPACITY_TYPE_LABEL, capacityType);
    return all(
      excludes("spot"),
      excludes("on-demand"),
      not(excludes("reserved")),
      nodeClassOf(pool, ({ spec }) => not(spec.capacityReservationSelectorTerms.hasMembers())),
    );
  },
  at: ({ requirements }) => requirements,
  message:
    "This NodePool allows only reserved capacity, but its node class selects no capacity reservation. It launches no nodes.",
  remedy: "Add capacityReservationSelectorTerms to the node class, or also allow on-demand.",
  details: `\`reserved\` means the capacity reservations that the node class selects. Reserved Instances and Savings Plans are discounts on \`on-demand\`.`,
  symptoms: ["nodepool requirements filtered out all instance types"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
