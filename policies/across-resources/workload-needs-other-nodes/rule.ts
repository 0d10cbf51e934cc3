import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { hasImpossibleSelector } from "../../lib/labels/impossible-values.ts";
import { matchesNoPlatform, noOtherNodeTakes } from "../../lib/scheduling/model/questions.ts";
import { mayUseBuiltInPool, needsKarpenterNode } from "../../lib/scheduling/placement.ts";
import { avoidsKarpenterNodes, waitsForNodes } from "../../lib/scheduling/pod-placement.ts";
import { scheduledWorkload } from "../../resources/index.ts";

export default rule({
  id: "workload-needs-other-nodes",
  severity: "warning",
  summary: "Pods that need a zone or a platform that no node has",
  on: scheduledWorkload,
  exactly: (subject, cluster) =>
    all(
      matchesNoPlatform(subject, cluster),
      waitsForNodes(subject, { isExact: true }),
      not(needsKarpenterNode(subject.podSpec)),
      not(avoidsKarpenterNodes(subject)),
      not(hasImpossibleSelector(subject, cluster)),
      not(mayUseBuiltInPool(subject.podSpec)),
      noOtherNodeTakes(subject, cluster),
    ).explainedBy(matchesNoPlatform(subject, cluster)),
  message:
    "No NodePool gives the zone, architecture, system or instance type that these pods need, and the input shows no other node for them.",
  remedy:
    "Allow it in a NodePool, or correct the pods' selector. If a node group takes them, add its definition to the input.",
  details: `It speaks only under \`--complete\`. Even then it is a warning, because manifests seldom show the node group that Karpenter itself
runs on. Pods that can run only on Karpenter's nodes are \`workload-matches-no-nodepool\`.`,
  symptoms: ["incompatible requirements"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/scheduling/requirements.go"],
});
