import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { instanceKey } from "../../lib/labels/instance.ts";
import { lowerBound } from "../../lib/requirements/operators.ts";
import { nodePool } from "../../resources/index.ts";

const SMALLEST_MEMORY = 512 * 2 ** 20;

export default rule({
  id: "limits-ineffective",
  severity: "error",
  summary: "A limit below the size of any node",
  on: nodePool,
  when: (pool) => {
    const [cpu, memory] = [pool.limits.get("cpu").asQuantity(), pool.limits.get("memory").asQuantity()];
    const needsMoreCores = pool.requirements.some((requirement) =>
      all(
        requirement.key.equals(instanceKey(pool, "cpu")),
        any(
          all(
            requirement.operator.equals("In"),
            requirement.values.hasMembers(),
            requirement.values.every((cores) => cores.asInteger().greaterThan(cpu)),
          ),
          lowerBound(requirement, (least) => least.greaterThan(cpu)),
        ),
      ),
    );
    return any(
      all(memory.greaterThan(0), memory.lessThan(SMALLEST_MEMORY)).at(memory),
      all(cpu.greaterThan(0), any(cpu.lessThan(1), needsMoreCores)).at(cpu),
    );
  },
  message: "This limit is lower than the smallest node that the NodePool allows, so it launches no nodes.",
  remedy:
    "Raise the limit: it is the total for all nodes. Give memory a unit, such as 1000Gi, because a plain number means bytes.",
  details: `Karpenter leaves out every instance type that would take the pool over a limit. The rule fires on memory under
512Mi, on less than one CPU, and on fewer CPUs than the \`instance-cpu\` requirement asks of one node. A limit of zero
is taken to be deliberate.`,
  symptoms: ["all available instance types exceed limits for nodepool"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
