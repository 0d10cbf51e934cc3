// Whether a workload's pods fit any node that a pool can launch for them.
import { kind, model, native, related, type Condition, type Detail } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, isMap, type Data, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { daemonSet, nodeClass, nodePool, type Workload } from "../../resources/index.ts";
import {
  amounts,
  covers,
  describeAmount,
  DEVICES,
  readAmount,
  RESOURCES,
  type Amounts,
  type ResourceName,
} from "./amounts.ts";
import { listed } from "./constraints.ts";
import { needsOf, type Needs } from "./needs.ts";
import { classOf, Offer, type Room } from "./offer.ts";
import { NEEDS_TABLE, wholeObject } from "./pool.ts";
import { mapsIn } from "./reading.ts";

export const nodeOverlay = kind({
  apiVersion: "karpenter.sh/v1alpha1",
  kind: "NodeOverlay",
  plural: "nodeoverlays",
  namespaced: false,
  model: model.object({}),
});

interface Shortage {
  readonly resource: ResourceName;
  /** The resources that narrowed the choice first. */
  readonly met: readonly ResourceName[];
  readonly best: Room;
}

const nameOf = ({ metadata }: DataMap): string => {
  const name = entryOf(metadata, "name");
  return typeof name === "string" ? name : "a pool";
};

/** An overlay can give any type devices that it does not have. */
export function requestsToWeigh({ requests }: Needs, hasOverlays: boolean): Amounts {
  if (!hasOverlays) return requests;
  return amounts((resource) => (DEVICES.some((device) => device === resource) ? 0 : requests[resource]));
}

/** The first resource that no room has enough of, or else the first that runs out once those before it are met. */
function findShortage(rooms: readonly Room[], requests: Amounts): Shortage {
  const enough = (among: readonly Room[], resource: ResourceName): Room[] =>
    among.filter(({ free }) => free[resource] >= requests[resource]);
  const alone = RESOURCES.find((resource) => enough(rooms, resource).length === 0);
  const met: ResourceName[] = [];
  let left = rooms;
  const resource =
    alone ??
    (RESOURCES.find((each) => {
      const next = enough(left, each);
      if (next.length === 0) return true;
      if (next.length < left.length) met.push(each);
      left = next;
      return false;
    }) as ResourceName);
  return {
    resource,
    met,
    best: left.reduce((best, room) => (room.free[resource] > best.free[resource] ? room : best)),
  };
}

function describeShortage({ resource, met, best: { pool, type, free, daemons } }: Shortage, requests: Amounts): string {
  const show = (amount: number): string => describeAmount(resource, amount);
  const asked =
    resource === "pods" ? "Each needs a free pod slot" : `Their ${resource} request is ${show(requests[resource])}`;
  const among = met.length > 0 ? ` with enough ${met.join(" and ")}` : "";
  if (free[resource] + daemons[resource] === 0) return `${asked}, and no type${among} has any.`;
  const after = daemons[resource] > 0 ? ` and ${show(daemons[resource])} for DaemonSets` : "";
  return `${asked}; the most on offer${among} is ${show(free[resource])}, on ${type.name} in ${nameOf(pool)}, after overheads${after}.`;
}

/** Within the pod's spec: the largest request for the resource. */
function requestPath(spec: Data | undefined, resource: ResourceName): Path {
  const written = ["containers", "initContainers"].flatMap((list) =>
    mapsIn(entryOf(spec, list)).flatMap(({ resources }, index) =>
      ["requests", "limits"]
        .map((field) => ({
          path: [list, index, "resources", field, resource],
          amount: readAmount(resource, entryOf(entryOf(resources, field), resource)) ?? -1,
        }))
        .filter(({ amount }) => amount >= 0)
        .slice(0, 1),
    ),
  );
  return written.toSorted((left, right) => right.amount - left.amount)[0]?.path ?? [];
}

const MISFIT = "These pods fit no instance type of the pools that they can use.";

function findMisfit(spec: Data | undefined, needs: Needs, offers: readonly Offer[], hasOverlays: boolean): Detail[] {
  const requests = requestsToWeigh(needs, hasOverlays);
  const usable: { name: string; rooms: readonly Room[] }[] = [];
  for (const offer of offers) {
    const prospect = offer.prospectFor(needs);
    if (prospect.kind === "ruled-out") continue;
    if (prospect.kind === "unknown" || prospect.mayBeMore || prospect.rooms.some(({ free }) => covers(free, requests)))
      return [];
    usable.push({ name: nameOf(offer.pool), rooms: prospect.rooms });
  }
  if (usable.length === 0) return [];
  const rooms = usable.flatMap((each) => each.rooms);
  if (rooms.length === 0) {
    const message = `${MISFIT} Their selectors match none of the types in ${listed(usable.map(({ name }) => name))}.`;
    return [{ message, path: [entryOf(spec, "affinity") ? "affinity" : "nodeSelector"] }];
  }
  const shortage = findShortage(rooms, requests);
  return [{ message: `${MISFIT} ${describeShortage(shortage, requests)}`, path: requestPath(spec, shortage.resource) }];
}

let objectsSeen = 0;
const numberOf = memoized<DataMap, number>(() => objectsSeen++);
const keyOf = memoized((objects: readonly Data[]): string => mapsIn(objects).map(numberOf).join());
const offersByDaemonSets = memoized<readonly Data[], Map<string, readonly Offer[]>>(() => new Map());

/** Workloads of one cluster are given the same list of pools, so they share the offers and what those remember. */
function offersOf(pools: readonly Data[], classes: Data | undefined, daemonSets: readonly Data[]): readonly Offer[] {
  const known = offersByDaemonSets(pools);
  const key = keyOf(daemonSets);
  if (!known.has(key)) {
    const [candidates, daemons] = [mapsIn(classes), mapsIn(daemonSets)];
    // One pool that may be in the cluster may take the pods.
    const certain = pools.every(isMap) ? pools : [];
    known.set(
      key,
      certain.map((pool) => new Offer(pool, classOf(pool, candidates), daemons)),
    );
  }
  return known.get(key) ?? [];
}

export function fitsNoInstanceType(subject: Workload): Condition {
  const others = [related(nodePool), related(nodeClass), related(daemonSet), related(nodeOverlay)];
  // The first argument places the finding.
  const args = [subject.podSpec, wholeObject(subject), ...others];
  return native(NEEDS_TABLE, args, ([spec, object, pools, classes, daemonSets, overlays]) => {
    if (!isMap(object) || !isList(pools) || !isList(daemonSets) || pools.length === 0) return [];
    const hasOverlays = isList(overlays) && overlays.length > 0;
    return findMisfit(spec, needsOf(object), offersOf(pools, classes, daemonSets), hasOverlays);
  });
}
