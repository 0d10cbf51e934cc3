// Builds the model of a cluster from its objects.
import { entryOf, isMap, type Data, type DataMap } from "../../../../codegen/ir/data.ts";
import { memoized } from "../../../../codegen/ir/traverse.ts";
import type { Cluster } from "../../../../codegen/dsl/index.ts";
import { Fleet } from "../../../../karpenter/scheduling/fleet.ts";
import type { InstanceType } from "../../../../karpenter/scheduling/instance-types.ts";
import { AWS_LABEL_DOMAIN } from "../../../../karpenter/scheduling/labels.ts";
import { Offer } from "../../../../karpenter/scheduling/offer.ts";
import { goesToFargate, mayTake } from "../../../../karpenter/scheduling/other-nodes.ts";
import type { Pod } from "../../../../karpenter/scheduling/pod.ts";
import type { Overlay } from "../../../../karpenter/scheduling/room.ts";
import {
  daemonSet,
  knownInstaller,
  nodeClass,
  nodeOverlay,
  nodePool,
  otherNodes,
  podSetting,
  volumeClaim,
} from "../../../resources/index.ts";
import { tuningAmong } from "../../controller/questions.ts";
import { readAmounts, readExpressions } from "../../instance-types/inputs.ts";
import { classOf, nodeClassFor } from "../../instance-types/node-class.ts";
import { poolOf } from "../../instance-types/pool.ts";
import { holdsUnknown, mapsIn, textAt } from "../../objects/reading.ts";
import { labelsIn, othersIn } from "./other-nodes.ts";
import { podLabelsOf, podOf } from "./pod.ts";
import { finder } from "./volumes.ts";

/** What decides where a pod can go. */
export const NEIGHBOURS = {
  pools: nodePool,
  classes: nodeClass,
  daemonSets: daemonSet,
  overlays: nodeOverlay,
  settings: podSetting,
  claims: volumeClaim,
  others: otherNodes,
  installers: knownInstaller,
};

/** An object that may be in another cluster is `Unknown`. */
export type Neighbours = Readonly<Record<keyof typeof NEIGHBOURS, readonly Data[]>>;

function readOverlays(objects: readonly DataMap[]): Overlay[] {
  const weightOf = ({ spec }: DataMap): Data => entryOf(spec, "weight") ?? 0;
  return objects.map((object) => {
    const written = readExpressions(entryOf(object.spec, "requirements"), AWS_LABEL_DOMAIN, []);
    const requirements = written.filter((each) => each !== undefined);
    const hasRival = objects.some((other) => other !== object && weightOf(other) === weightOf(object));
    const isCertain = requirements.length === written.length && !hasRival && !holdsUnknown(object.spec);
    return { requirements, capacity: readAmounts(entryOf(object.spec, "capacity")), isCertain };
  });
}

/** Its offers are in the order of the pools that are surely in the cluster. */
export function fleetOf(near: Neighbours, cluster: Cluster, catalog?: readonly InstanceType[]): Fleet {
  const [classes, tuning] = [mapsIn(near.classes), tuningAmong(near.installers, cluster)];
  const offers = mapsIn(near.pools).map(
    (pool) => new Offer(poolOf(pool), nodeClassFor(pool, classOf(pool, classes), cluster, tuning), cluster, catalog),
  );
  const isUnread = near.overlays.some((each) => !isMap(each) || holdsUnknown(entryOf(each.spec, "capacity")));
  return new Fleet(offers, {
    // Karpenter counts a DaemonSet by its template, which admission has not changed yet.
    daemons: mapsIn(near.daemonSets).map((each) => podOf(each, () => undefined, cluster)),
    overlays: readOverlays(mapsIn(near.overlays)),
    overlaysKnown: isUnread ? "some" : cluster.isComplete ? "all" : "perhaps",
  });
}

let objectsSeen = 0;
const numberOf = memoized<DataMap, number>(() => objectsSeen++);
const keyOf = memoized((objects: readonly Data[]): string => mapsIn(objects).map(numberOf).join());
const fleetsByDaemonSets = memoized<readonly Data[], Map<string, Fleet>>(() => new Map());

/** Workloads of one cluster are given the same list of pools, so they share a fleet and what it remembers. */
export function sharedFleet(near: Neighbours, cluster: Cluster): Fleet {
  const [known, key] = [fleetsByDaemonSets(near.pools), keyOf(near.daemonSets)];
  const fleet = known.get(key) ?? fleetOf(near, cluster);
  known.set(key, fleet);
  return fleet;
}

export function podAmong(object: DataMap, { settings, claims }: Neighbours, cluster: Cluster): Pod {
  return podOf(object, finder(settings, claims), cluster);
}

export function mayRunElsewhere(object: DataMap, pod: Pod, { others }: Neighbours): boolean {
  const { nodes, fargate } = othersIn(others);
  // A namespace that is left out is up to the tool that applies the object.
  const namespace = textAt(object.metadata, "namespace");
  const labels = podLabelsOf(object);
  const known = labels === undefined || isMap(labels) ? labelsIn(labels) : undefined;
  return (
    nodes.some((each) => mayTake(each, pod)) || fargate.some((selector) => goesToFargate(selector, namespace, known))
  );
}
