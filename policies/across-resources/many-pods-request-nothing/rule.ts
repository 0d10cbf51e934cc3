import { all, not, relatedInNamespace, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { HOSTNAME } from "../../../karpenter/scheduling/labels.ts";
import { passes, textOf } from "../../lib/objects/plain.ts";
import { holdsUnknown } from "../../lib/objects/reading.ts";
import { podsCareFor } from "../../lib/scheduling/model/questions.ts";
import { fitsSomePool, standsAlone } from "../../lib/scheduling/placement.ts";
import { podsAtOnce } from "../../lib/scheduling/controller-spec.ts";
import { builtInScheduledWorkload, limitRange, type Workload } from "../../resources/index.ts";

const MANY = 20;

/** A limit stands in for a request, and the pod may have resources of its own. */
function asksForNothing({ podSpec }: Workload): Condition {
  return passes(podSpec, (spec) => !/"(?:requests|limits)":\{"/.test(textOf(spec)) && !holdsUnknown(spec));
}

export default rule({
  id: "many-pods-request-nothing",
  severity: "warning",
  summary: "Many pods at once that request no CPU and no memory",
  on: builtInScheduledWorkload,
  exactly: (pods, cluster) =>
    all(
      podsAtOnce(pods).atLeast(MANY),
      asksForNothing(pods),
      standsAlone(pods),
      not(podsCareFor(pods, cluster, HOSTNAME)),
      fitsSomePool(pods.podSpec),
      not(relatedInNamespace(limitRange).some(() => true)),
    ),
  at: ({ podSpec }) => podSpec.containers,
  message:
    "These pods request nothing, so they all fit on the nodes that exist and Karpenter adds none. Together they can overload a node until it stops responding.",
  remedy: "Set resources.requests for cpu and memory on each container.",
  details: `Karpenter goes by requests, and never by use. The rule speaks from ${MANY} replicas or parallel pods on. It is silent if the namespace has a LimitRange in the input,
which may fill the requests in, and for pods that must spread over nodes.`,
  references: ["https://karpenter.sh/docs/concepts/scheduling/"],
});
