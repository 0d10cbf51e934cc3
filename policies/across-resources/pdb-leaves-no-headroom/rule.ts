import {
  all,
  any,
  not,
  relatedInNamespace,
  rule,
  view,
  type Condition,
  type Numeric,
} from "../../../codegen/dsl/index.ts";
import { deployment, statefulSet, disruptionBudget, autoscaler } from "../../resources/index.ts";
import { neverAllowsEviction, selectsPods } from "../../lib/disruption/pod-disruption-budgets.ts";

const replicated = view([deployment, statefulSet], (resource) => {
  const { kind, metadata, spec } = resource.as(deployment);
  return { kind, name: metadata.name, replicas: spec.replicas, labels: spec.template.metadata.labels };
});

type Replicated = ReturnType<typeof replicated.open>;

function fewestReplicas({ kind, name, replicas }: Replicated): Numeric {
  const raisedBy = relatedInNamespace(autoscaler).sum(
    ({ spec }) => spec.minReplicas.minus(replicas),
    ({ spec }) =>
      all(
        spec.scaleTargetRef.name.equals(name),
        spec.scaleTargetRef.kind.equals(kind),
        spec.minReplicas.greaterThan(replicas),
      ),
  );
  return replicas.plus(raisedBy);
}

export default rule({
  id: "pdb-leaves-no-headroom",
  severity: "warning",
  summary: "A PodDisruptionBudget that needs every replica",
  on: disruptionBudget,
  when: (budget) => {
    const { minAvailable } = budget.spec;
    const workloads = relatedInNamespace(replicated);
    const isSelected = ({ labels }: Replicated): Condition => selectsPods(budget, labels);
    const total = workloads.sum(fewestReplicas, isSelected).named("selected_replicas");
    const percent = minAvailable.asText().onlyIf(minAvailable.asText().endsWith("%")).capture("", /[0-9]/).asInteger();
    return all(
      minAvailable.isPresent(),
      not(neverAllowsEviction(budget)),
      total.greaterThan(0),
      // A percentage is rounded up, so it leaves no room once it asks for more than all but one.
      any(minAvailable.asNumber().atLeast(total), percent.times(total).greaterThan(total.minus(1).times(100))),
      not(workloads.some((other) => all(isSelected(other), other.replicas.isAbsent()))),
    );
  },
  at: ({ spec }) => spec.minAvailable,
  message:
    "This budget needs every replica that it selects, so no pod can be evicted: their nodes are never consolidated and drains hang.",
  remedy: "Add a replica, or use maxUnavailable: 1.",
  details: `It adds up the Deployments and StatefulSets that the budget selects in its namespace. An autoscaler's higher minimum counts in place of \`replicas\`.
A workload without \`replicas\` may be scaled by something else, so files that have one are left alone.`,
  symptoms: ["prevents pod evictions", "FailedDraining"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pdb/pdb.go"],
});
