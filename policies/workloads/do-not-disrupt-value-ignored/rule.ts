import { all, any, not, rule, view } from "../../../codegen/dsl/index.ts";
import { DO_NOT_DISRUPT, isPermanentlyProtected, isPodProtected } from "../../lib/do-not-disrupt.ts";
import { asksFor, readAnnotations } from "../../lib/protection-faults.ts";
import { isBefore } from "../../resources/common.ts";
import { node, nodePoolV1, nodePoolV1beta1, workload } from "../../resources/index.ts";

const PLACEHOLDER = /[${<]/;

export default rule({
  id: "do-not-disrupt-value-ignored",
  severity: "error",
  summary: "A do-not-disrupt value that protects nothing",
  versions: { karpenter: ">=0.32.0" },
  on: view([workload, nodePoolV1, nodePoolV1beta1, node], (resource) => resource),
  when: (resource, target) => {
    const annotations = readAnnotations(resource);
    const value = annotations.get(DO_NOT_DISRUPT);
    return all(
      asksFor(annotations, DO_NOT_DISRUPT),
      not(value.matches(PLACEHOLDER)),
      any(
        all(resource.is(workload), not(isPodProtected(annotations, target))),
        // A value that is not text is left to the pool's CRD.
        all(
          not(resource.is(workload)),
          !isBefore(target, "1.0.0"),
          value.matches(/^/),
          not(isPermanentlyProtected(annotations)),
        ),
      ),
    );
  },
  message: "Karpenter ignores this value of do-not-disrupt, so it protects nothing.",
  remedy:
    'Write "true", quoted and in lower case. From Karpenter 1.12 a pod, but not a node, may have a duration such as 24h (not 1d).',
  details: `\`"True"\`, \`"yes"\`, \`"1"\` and an empty value are all ignored. A duration must be positive, and counts from the start
of the pod. \`"false"\` does what it says, and is left alone. Before Karpenter 1.0 any value protected a node.`,
  symptoms: ["InvalidDoNotDisruptAnnotation"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/pod/scheduling.go",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/state/statenode.go",
  ],
});
