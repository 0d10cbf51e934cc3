import { all, any, deferred, not, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import { DO_NOT_CONSOLIDATE, DO_NOT_DISRUPT, DO_NOT_EVICT } from "../../lib/disruption/do-not-disrupt.ts";
import {
  hasMisplacedAnnotation,
  isOff,
  lacksAnnotation,
  readAnnotations,
  outerAnnotations,
  readsOldPodKey,
  workloadOrPool,
} from "../../lib/disruption/protection-faults.ts";
import { nodePool } from "../../resources/index.ts";
import { moveToReadAnnotation } from "../../lib/fixes/protection.ts";

const LOOK_ALIKE = /^(?:karpenter[a-z0-9.]*\/do[-_]?no?t[-_]?(?:disrupt|evict|consolidate)|do-not-disrupt$)/i;

export default rule({
  id: "annotation-not-read",
  severity: "error",
  summary: "An old or misspelt form of do-not-disrupt",
  on: workloadOrPool,
  when: (resource, cluster) => {
    const isRead = (key: Text): Condition =>
      any(
        key.equals(DO_NOT_DISRUPT),
        all(readsOldPodKey(resource, cluster), key.equals(DO_NOT_EVICT)),
        all(lacks(cluster, "v1Api"), resource.is(nodePool), key.equals(DO_NOT_CONSOLIDATE)),
      );
    const isDead = (key: Text, value: Text): Condition =>
      all(key.matches(LOOK_ALIKE), not(isRead(key)), not(isOff(value))).at(value);
    return all(
      any(...[readAnnotations(resource), ...outerAnnotations(resource)].map((annotations) => annotations.some(isDead))),
      deferred(() => all(lacksAnnotation(resource, cluster), not(hasMisplacedAnnotation(resource, cluster)))),
    );
  },
  message: "Karpenter does not read this annotation, so it does not stop any disruption.",
  remedy:
    'Put karpenter.sh/do-not-disrupt: "true" in the annotations of the pod template, or of a NodePool\'s spec.template.',
  fix: moveToReadAnnotation,
  details: `Karpenter 1.0 stopped reading \`karpenter.sh/do-not-evict\` on pods and \`karpenter.sh/do-not-consolidate\` on nodes,
and says nothing when it meets them. The rule also finds near misses such as \`karpenter.k8s.aws/do-not-disrupt\`. An
old key beside the new one, or with the value \`"false"\`, is left alone.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
