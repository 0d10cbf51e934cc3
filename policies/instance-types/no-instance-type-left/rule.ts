import { deferred, rule, type Cluster, type Condition } from "../../../codegen/dsl/index.ts";
import { noTypeLeft, type Degree } from "../../../karpenter/scheduling/shortfalls.ts";
import { byTable } from "../../lib/instance-types/pool.ts";
import { isSatisfiable } from "../../lib/requirements/contradictions.ts";
import { nodePool, type NodePool } from "../../resources/index.ts";

function leavesNoType(pool: NodePool, cluster: Cluster, degree: Degree): Condition {
  return byTable(pool, (allowed) => noTypeLeft(allowed, degree)).and(deferred(() => isSatisfiable(pool, cluster)));
}

export default rule({
  id: "no-instance-type-left",
  summary: "Requirements that no instance type meets",
  on: nodePool,
  cases: [
    {
      severity: "error",
      exactly: (pool, cluster) => leavesNoType(pool, cluster, { isCertain: true }),
      message: "No instance type meets all of the requirements, so the NodePool launches no nodes.",
    },
    {
      id: "no-known-instance-type-left",
      severity: "warning",
      exactly: (pool, cluster) => leavesNoType(pool, cluster, { isCertain: false }),
      message:
        "No instance type that karplint knows meets all of the requirements, so the NodePool probably launches no nodes.",
    },
  ],
  remedy:
    "Correct or loosen the requirement. If it names an instance type that is newer than karplint, ignore this rule on the NodePool.",
  details: `The finding is on the first requirement after which nothing is left, and names those that it clashes with.

It is an error only where no new instance type can help: the pool lists types, families or CPU makers that are all in
karplint's table, and asks of them what they will never have, such as \`amd64\` of a Graviton family. Otherwise it is a warning, because a
type that the table lacks might do: a new family, a new size, or one that only some regions have. A misspelt name looks the same.

A Provisioner that says nothing of the architecture is given \`amd64\`, so one that lists only Graviton types draws the warning.`,
  symptoms: ["NoCompatibleInstanceTypes", "nodepool requirements filtered out all instance types"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
