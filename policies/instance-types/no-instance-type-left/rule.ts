import { rule } from "../../../codegen/dsl/index.ts";
import { leavesNoType } from "../../lib/instance-types/shortfalls.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "no-instance-type-left",
  severity: "error",
  summary: "Requirements that the listed instance types cannot meet",
  on: nodePool,
  when: (pool, cluster) => leavesNoType(pool, cluster, { isCertain: true }),
  message: "No instance type meets all of the requirements, so the pool has nothing to launch.",
  remedy: "Loosen the requirement, or list types or families that meet it.",
  details: `The finding is on the first requirement after which nothing is left, and names those that it clashes with.

It is an error only where no new instance type can help: the pool lists types, families or CPU makers that are all in
karplint's table, and asks of them what they will never have, such as \`amd64\` of a Graviton family. Other cases are
\`no-known-instance-type-left\`.`,
  symptoms: ["NoCompatibleInstanceTypes", "nodepool requirements filtered out all instance types"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
