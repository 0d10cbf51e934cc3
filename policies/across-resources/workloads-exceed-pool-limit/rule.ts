import { native, only, related, rule } from "../../../codegen/dsl/index.ts";
import { isList, isMap } from "../../../codegen/ir/data.ts";
import { describeAmount } from "../../../karpenter/scheduling/amounts.ts";
import { limitsPath, poolOf } from "../../lib/instance-types/pool.ts";
import { wholeObject } from "../../lib/objects/plain.ts";
import { demandOn } from "../../lib/scheduling/model/demand.ts";
import { deployment, nodePool, otherWorkload, statefulSet, workload } from "../../resources/index.ts";

const lasting = only(workload, deployment, statefulSet, otherWorkload);

export default rule({
  id: "workloads-exceed-pool-limit",
  severity: "warning",
  summary: "A NodePool whose limit is too low for the workloads that need it",
  on: nodePool,
  exactly: (pool, cluster) =>
    native(
      "the sum of all requests",
      [wholeObject(pool), related(nodePool), related(lasting)],
      ([object, pools, workloads]) => {
        if (!isMap(object) || !isList(pools) || !isList(workloads) || poolOf(object).limits.size === 0) return [];
        const demand = demandOn(object, pools, workloads, cluster);
        return [...poolOf(object).limits].flatMap(([resource, limit]) => {
          const wanted = demand.get(resource) ?? 0;
          // A limit counts whole nodes, and pods never get all of a node's CPU or memory.
          const isShort = resource === "cpu" || resource === "memory" ? wanted >= limit : wanted > limit;
          const reason = `They request ${describeAmount(resource, wanted)} of ${resource}, and the limit is ${describeAmount(resource, limit)}`;
          return isShort && limit > 0 ? { reason, path: [...limitsPath(object), resource] } : [];
        });
      },
    ),
  message:
    "The workloads that can run only on this NodePool need more than its limit allows. Some pods stay Pending, and rollouts stall.",
  remedy:
    "Raise the limit. Leave room for DaemonSets, for the extra pods of a rollout, and for the nodes that replace others.",
  details: `A limit counts the full size of the nodes, of which pods get only a part. The rule adds up the requests of the Deployments, StatefulSets and operators' pods
whose selector leaves them no other pool, each times its \`replicas\`. Jobs can wait, and are left out. A limit of zero turns a pool off on purpose.`,
  symptoms: ["exceed limits for"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
