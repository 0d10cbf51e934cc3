import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { exceedsTopology, noOtherNodeTakes } from "../../lib/scheduling/model/questions.ts";
import { mayUseBuiltInPool, needsKarpenterNode, standsAlone } from "../../lib/scheduling/placement.ts";
import { scalable } from "../../lib/scheduling/pod-placement.ts";
import { someMinimum } from "../../lib/scheduling/replicas.ts";
import { scheduledWorkload } from "../../resources/index.ts";

export default rule({
  id: "replicas-exceed-topology",
  severity: "warning",
  summary: "More replicas than the zones of their NodePools can hold",
  on: scheduledWorkload,
  exactly: (subject, cluster) => {
    const [{ podSpec }, own] = [subject, scalable(subject)];
    return all(
      standsAlone(subject),
      any(needsKarpenterNode(podSpec), all(cluster.isComplete, not(mayUseBuiltInPool(podSpec)))),
      noOtherNodeTakes(subject, cluster),
      any(
        all(not(someMinimum(own, () => true)), exceedsTopology(subject, cluster, own.replicas)),
        someMinimum(own, (fewest) => exceedsTopology(subject, cluster, fewest)),
      ),
    );
  },
  message: "Karpenter cannot launch nodes for all replicas of this workload, so some stay Pending.",
  remedy:
    "Allow more zones in the NodePool, or require its zones in the pods' node affinity. Or use whenUnsatisfiable: ScheduleAnyway, or a preferred anti-affinity.",
  details: `A required anti-affinity allows one pod in each domain. A spread constraint allows only \`maxSkew\` pods in each while a domain
stays empty. That happens when \`minDomains\` is above the number of domains, or when another NodePool offers a zone that these pods
cannot use: Karpenter counts the zones of all pools, unless the pods' own node affinity excludes them.

The rule needs to know the domains, so the pools must list them, or the node class must have its status. It takes the pods of other workloads
not to match the selector. Where the workload has an autoscaler, its minimum counts in place of \`replicas\`.`,
  symptoms: ["unsatisfiable topology constraint for"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/topologygroup.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/topology.go",
  ],
});
