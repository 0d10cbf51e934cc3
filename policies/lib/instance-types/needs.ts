// What a workload's pods ask of a node. A request that is not yet filled in counts as none.
import { entryOf, isList, isMap, Unknown, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { workload } from "../../resources/index.ts";
import { added, amounts, NOTHING, readAmount, type Amounts, type ResourceName } from "./amounts.ts";
import { readExpressions, readLabels, type Constraint } from "./constraints.ts";
import { holdsUnknown, mapsIn, reader } from "./reading.ts";

export interface Needs {
  readonly object: DataMap;
  readonly requests: Amounts;
  /** Equal for workloads that the same pools and types rule out. */
  readonly selection: string;
  /** Its selectors hold no placeholder. */
  readonly isExact: boolean;
}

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

/** Sidecars run on from their start, and each other init container runs alone beside the sidecars before it. */
function podRequests(spec: Data | undefined): Amounts {
  let sidecars = NOTHING;
  const stages = mapsIn(entryOf(spec, "initContainers")).map((container) => {
    const running = added(sidecars, requestsOf(container));
    if (container.restartPolicy === "Always") sidecars = running;
    return running;
  });
  const running = mapsIn(entryOf(spec, "containers")).map(requestsOf).reduce(added, sidecars);
  const stated = (map: Data | undefined, resource: ResourceName): number =>
    readAmount(resource, entryOf(map, resource)) ?? 0;
  const [ofPod, overhead] = [entryOf(entryOf(spec, "resources"), "requests"), entryOf(spec, "overhead")];
  return amounts((resource) => {
    if (resource === "pods") return 1;
    const peak = stages.reduce((most, stage) => Math.max(most, stage[resource]), running[resource]);
    return Math.max(peak, stated(ofPod, resource)) + stated(overhead, resource);
  });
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
    object,
    requests: podRequests(spec),
    selection: JSON.stringify([selecting, terms, devices]),
    isExact: ![terms, ...selecting].some(holdsUnknown),
  };
});

/** A node must meet every constraint of one of these. */
export function alternativesOf({ object }: Needs, domain: string): Constraint[][] {
  const selector = readLabels(entryOf(podSpecOf(object), "nodeSelector"), domain, []);
  const terms = termsOf(object);
  return (isList(terms) && terms.length > 0 ? terms : [{}]).map((term) =>
    [...selector, ...readExpressions(entryOf(term, "matchExpressions"), domain, [])].filter(
      (each) => each !== undefined,
    ),
  );
}
