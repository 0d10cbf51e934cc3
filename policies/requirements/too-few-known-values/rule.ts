import { all, any, not, only, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { has, releasesWith } from "../../../karpenter/releases/versions.ts";
import { CAPACITY_TYPE_LABEL, CAPACITY_TYPES, TENANCIES, TENANCY } from "../../../karpenter/scheduling/labels.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "too-few-known-values",
  severity: "error",
  summary: "A requirement with too few of the values that Karpenter knows for its label",
  versions: releasesWith("wellKnownValuesChecked"),
  on: only(nodePool, nodePoolV1),
  when: (pool, cluster) =>
    all(
      isAwsPool(pool),
      pool.requirements.some(({ key, operator, values, minValues }) => {
        const mayBeIn =
          (known: readonly string[]) =>
          (value: Text): Condition =>
            any(value.isOneOf(known), holdsPlaceholder(value));
        const missesMinimum = (known: readonly string[]): Condition => values.count(mayBeIn(known)).lessThan(minValues);
        return all(
          operator.equals("In"),
          any(
            all(key.equals(CAPACITY_TYPE_LABEL), missesMinimum(CAPACITY_TYPES)),
            all(
              has(cluster, "tenancy"),
              key.equals(TENANCY),
              any(not(values.some(mayBeIn(TENANCIES))), missesMinimum(TENANCIES)),
            ),
          ),
        ).at(values);
      }),
    ),
  message:
    "Too few of these values exist for this label, so Karpenter refuses the NodePool and launches no node from it.",
  remedy:
    "A tenancy is default or dedicated. A capacity type is spot, on-demand or reserved. Correct the values, or lower minValues.",
  details: `The controller knows all the values of these two labels. It needs one of them in the list, or as many as \`minValues\` asks for.
\`requirement-value-impossible\` reports a list that has no real capacity type.`,
  symptoms: ["not enough valid values found in"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go"],
});
