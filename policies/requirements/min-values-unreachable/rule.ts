import { only, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { unmetMinValues } from "../../../karpenter/scheduling/shortfalls.ts";
import { byTable } from "../../lib/instance-types/pool.ts";
import { hasTooFewDistinctValues, hasTooFewValues, isAffordableToSift } from "../../lib/requirements/min-values.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "min-values-unreachable",
  summary: "A minValues that the NodePool cannot reach",
  versions: releasesWith("minValues"),
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  cases: [
    {
      severity: "error",
      when: (pool) => hasTooFewValues(pool, isAffordableToSift(pool)),
      exactly: (pool) => hasTooFewValues(pool),
      message:
        "The requirements allow fewer values of this label than minValues asks for, so the NodePool launches no nodes.",
    },
    {
      id: "min-values-above-distinct-values",
      severity: "error",
      exactly: hasTooFewDistinctValues,
      message:
        "The lists have fewer different values of this label than minValues asks for, so the NodePool launches no nodes. A repeated value counts once.",
    },
    {
      id: "min-values-above-instance-types",
      severity: "error",
      exactly: (pool) => byTable(pool, (allowed) => unmetMinValues(allowed, { isCertain: true })),
      message:
        "The allowed instance types have fewer values of this label than minValues asks for, so the NodePool launches no nodes.",
    },
    {
      id: "min-values-above-known-instance-types",
      severity: "warning",
      exactly: (pool) => byTable(pool, (allowed) => unmetMinValues(allowed, { isCertain: false })),
      message:
        "The allowed instance types that karplint knows have fewer values of this label than minValues asks for. The NodePool probably launches no nodes.",
    },
  ],
  remedy: "Lower minValues, or allow more values in the requirements.",
  details: `The rule counts the listed values that the other requirements leave, including the types and families that limit a
family, category, generation or size. It knows that there are two architectures, two systems and three capacity
types, and is silent where no list bounds the count. A list that leaves nothing at all is \`requirements-contradict\`.

Only the checker sifts the lists of a very large NodePool, which would exceed the cost limit of CEL.
It also counts repeats once: six instance types of two families give \`instance-family\` two values. Then it counts in karplint's
table of instance types. That is an error if the pool lists types or families that are all in the table. Otherwise it is a warning, because
newer types may raise the count, though a region usually has fewer. It is silent if the pool names a type or a family that the table lacks.

A controller that runs with the \`BestEffort\` policy for \`minValues\` (from Karpenter 1.6) relaxes the number instead;
lower this rule's severity there.`,
  symptoms: ["minValues incompatibility", "minValues requirement is not met"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
  ],
});
