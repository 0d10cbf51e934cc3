import { rule } from "../../../codegen/dsl/index.ts";
import { leavesNoType } from "../../lib/instance-types/shortfalls.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "no-known-instance-type-left",
  severity: "warning",
  summary: "Requirements that no known instance type meets",
  on: nodePool,
  when: (pool, cluster) => leavesNoType(pool, cluster, { isCertain: false }),
  message: "No known instance type meets all of the requirements, so the pool probably has nothing to launch.",
  remedy: "Correct or loosen the requirement. If it means a type newer than karplint, ignore this rule on the pool.",
  details: `Nothing in karplint's table of instance types meets the requirements, though a type that it lacks might: a new family,
a new size, or one that only some regions have. A misspelt name looks the same.

A Provisioner that says nothing of the architecture is given \`amd64\`, so one that lists only Graviton types is reported here.`,
  symptoms: ["NoCompatibleInstanceTypes", "nodepool requirements filtered out all instance types"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
