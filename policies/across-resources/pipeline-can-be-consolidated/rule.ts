import { all, native, not, related, rule, type Condition, type Term } from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { consolidatesBusyNodesSoon } from "../../lib/disruption/consolidation.ts";
import { mentions, NEEDS_SEARCH, passes, textOf, wholeObject, wholeObjects } from "../../lib/objects/plain.ts";
import { pairTester, valueAt } from "../../lib/objects/reading.ts";
import { rulesOut } from "../../lib/scheduling/placement.ts";
import { addOnInstaller, configMap, nodePool, pipeline, pod, workload, type NodePool } from "../../resources/index.ts";

const SAFEGUARD = /do-not-(?:disrupt|evict)|"(?:retryStrategy|podDisruptionBudget)":|"retries":[1-9]/;
/** Argo's templates and Tekton's Pipelines are objects of their own, which may hold a safeguard. */
const STEPS_ELSEWHERE = /"(?:workflowTemplateRef|templateRef|pipelineRef)":/;
const CONTROLLER_DEFAULTS = /workflowDefaults|default-pod-template/;

/** Where the whole run's selector and tolerations are. */
function placementOf({ spec }: DataMap): Data | undefined {
  const tekton = valueAt(spec, "taskRunTemplate", "podTemplate") ?? entryOf(spec, "podTemplate");
  return tekton ?? entryOf(spec, "workflowSpec") ?? spec;
}

function isUnprotected(run: DataMap): boolean {
  const selectors = textOf(run).match(/"(?:nodeSelector|affinity|podSpecPatch)":/g) ?? [];
  const ofRun = ["nodeSelector", "affinity"].filter((field) => entryOf(placementOf(run), field));
  // A step with a selector of its own may run anywhere.
  return selectors.length === ofRun.length && ![SAFEGUARD, STEPS_ELSEWHERE].some((words) => words.test(textOf(run)));
}

const isClosedTo = pairTester(nodePool, workload, (pool, { podSpec }) => rulesOut(pool, podSpec));

function takesSteps(pool: NodePool, run: Term): Condition {
  return native(NEEDS_SEARCH, [run, wholeObject(pool)], ([object, ownPool]) => {
    if (!isMap(object) || !isMap(ownPool)) return [];
    const step = { apiVersion: pod.apiVersion, kind: pod.kind, spec: placementOf(object) };
    return isClosedTo(ownPool, step) === false ? [{}] : [];
  });
}

export default rule({
  id: "pipeline-can-be-consolidated",
  severity: "warning",
  summary: "An Argo workflow or a Tekton run whose steps consolidation may evict",
  on: wholeObjects(pipeline),
  exactly: (run) =>
    all(
      passes(run, isUnprotected),
      related(nodePool).some((pool) =>
        all(consolidatesBusyNodesSoon(pool), takesSteps(pool, run)).because(
          pool.metadata.name,
          " consolidates busy nodes",
        ),
      ),
      not(related(wholeObjects(configMap, addOnInstaller)).some((each) => mentions(each, CONTROLLER_DEFAULTS))),
    ),
  message: "Consolidation can evict the pod of a running step. The steps have no retries, so the whole run then fails.",
  remedy:
    'Add the annotation karpenter.sh/do-not-disrupt: "true": for Argo in spec.podMetadata.annotations, and for Tekton in the run\'s own metadata.',
  details: `The rule is silent if any step has the annotation, retries or a selector of its own, if the steps are in another object, and if the
input holds defaults for the controller. If those are set elsewhere, turn the rule off.`,
  references: ["https://karpenter.sh/docs/concepts/disruption/"],
});
