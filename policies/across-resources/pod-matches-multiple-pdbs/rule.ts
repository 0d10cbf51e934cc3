import {
  all,
  any,
  clusterForm,
  not,
  relatedInNamespace,
  rule,
  type Cluster,
  type Condition,
} from "../../../codegen/dsl/index.ts";
import { has } from "../../../karpenter/releases/versions.ts";
import { selectsPods } from "../../lib/disruption/pod-disruption-budgets.ts";
import { standsAlone } from "../../lib/scheduling/placement.ts";
import { toleratesDisruption } from "../../lib/scheduling/tolerations.ts";
import { daemonSet, disruptionBudget, workload, type Workload } from "../../resources/index.ts";

const MESSAGE =
  "More than one PodDisruptionBudget selects these pods. Kubernetes refuses to evict such a pod, so its node can never be drained.";

function isEvicted(subject: Workload, cluster: Cluster): Condition {
  const isDaemonEvicted = all(has(cluster, "twoBudgetsBlockNode"), not(toleratesDisruption(subject.podSpec)));
  return all(standsAlone(subject), any(not(subject.resource.is(daemonSet)), isDaemonEvicted));
}

export default rule({
  id: "pod-matches-multiple-pdbs",
  severity: "error",
  summary: "Pods that two PodDisruptionBudgets select",
  on: workload,
  when: (subject, cluster) => {
    const budgets = relatedInNamespace(disruptionBudget);
    const { labels } = subject.podMetadata;
    return all(
      isEvicted(subject, cluster),
      budgets.some((first) =>
        all(
          selectsPods(first, labels),
          budgets.some((second) =>
            all(selectsPods(second, labels), not(second.metadata.name.equals(first.metadata.name))),
          ),
        ).because("Selected by ", first.metadata.name),
      ),
    );
  },
  at: ({ podMetadata }) => podMetadata.labels,
  message: MESSAGE,
  // Files may repeat a budget, but a cluster holds each once. So there a count does, which takes one pass.
  inCluster: clusterForm({
    on: workload,
    when: (subject, cluster) =>
      all(
        isEvicted(subject, cluster),
        relatedInNamespace(disruptionBudget)
          .count((budget) => selectsPods(budget, subject.podMetadata.labels))
          .greaterThan(1),
      ),
    message: MESSAGE,
  }),
  remedy: "Change the selectors so that only one PodDisruptionBudget selects each pod.",
  details: `It does not matter how generous each budget is. An empty selector selects every pod of its namespace, and a missing one selects none.
Karpenter also evicts a DaemonSet's pods, unless they tolerate \`karpenter.sh/disrupted\`. From 1.7, two budgets on such a pod block its node.`,
  symptoms: ["eviction does not support multiple PDBs", "more than one PodDisruptionBudget"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pdb/pdb.go"],
});
