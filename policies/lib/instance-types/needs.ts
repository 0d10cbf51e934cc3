// Reads what a workload's pods ask of a node. A request that is not yet filled in counts as none.
import { entryOf, isList, isMap, Unknown, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { amounts, NOTHING, type Amounts } from "../../../karpenter/scheduling/amounts.ts";
import { podRequests, type Needs } from "../../../karpenter/scheduling/needs.ts";
import { nodePool, workload } from "../../resources/index.ts";
import { rulesOut } from "../scheduling/placement.ts";
import { readAmount, readAmounts, readExpressions, readLabels } from "./inputs.ts";
import { holdsUnknown, mapsIn, pairTester, reader } from "./reading.ts";

const isRuledOut = pairTester(workload, nodePool, ({ podSpec }, pool) => rulesOut(pool, podSpec));
const podSpecOf = reader(workload, ({ podSpec }) => podSpec);
const termsOf = reader(
  workload,
  ({ podSpec }) => podSpec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms,
);

/** Kubernetes takes a limit for a request that is left out. */
function requestsOf({ resources }: DataMap): Amounts {
  const [requests, limits] = [entryOf(resources, "requests"), entryOf(resources, "limits")];
  if (resources === undefined || requests instanceof Unknown) return NOTHING;
  return amounts((resource) => readAmount(resource, entryOf(requests, resource) ?? entryOf(limits, resource)) ?? 0);
}

export const needsOf = memoized((object: DataMap): Needs => {
  const spec = podSpecOf(object);
  const containers = entryOf(spec, "containers");
  // Admission adds a toleration for each device in the limits.
  const devices = (isList(containers) ? containers : [containers]).flatMap((container) => {
    const resources = isMap(container) ? container.resources : container;
    const limits = isMap(resources) ? resources.limits : resources;
    return isMap(limits) ? Object.keys(limits).filter((name) => name.includes("/")) : (limits ?? []);
  });
  const selecting = ["nodeSelector", "tolerations", "runtimeClassName"].map((field) => entryOf(spec, field));
  const terms = termsOf(object);
  return {
    requests: podRequests({
      containers: mapsIn(containers).map(requestsOf),
      initContainers: mapsIn(entryOf(spec, "initContainers")).map((each) => [
        requestsOf(each),
        each.restartPolicy === "Always",
      ]),
      ofPod: readAmounts(entryOf(entryOf(spec, "resources"), "requests")),
      overhead: readAmounts(entryOf(spec, "overhead")),
    }),
    selection: JSON.stringify([selecting, terms, devices]),
    isExact: ![terms, ...selecting].some(holdsUnknown),
    isRuledOutBy: (pool) => isRuledOut(object, pool.source as DataMap),
    alternatives: (domain) => {
      const selector = readLabels(entryOf(spec, "nodeSelector"), domain, []);
      return (isList(terms) && terms.length > 0 ? terms : [{}]).map((term) =>
        [...selector, ...readExpressions(entryOf(term, "matchExpressions"), domain, [])].filter((each) => !!each),
      );
    },
  };
});
