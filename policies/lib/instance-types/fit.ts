// Asks the model whether a workload's pods fit the pools of its cluster.
import { kind, model, native, related, type Condition } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, isMap, type Data, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import type { ResourceName } from "../../../karpenter/scheduling/amounts.ts";
import { findMisfit } from "../../../karpenter/scheduling/fit.ts";
import type { Offer } from "../../../karpenter/scheduling/offer.ts";
import { daemonSet, nodeClass, nodePool, type Workload } from "../../resources/index.ts";
import { readAmount } from "./inputs.ts";
import { needsOf } from "./needs.ts";
import { classOf, offerOf } from "./offer.ts";
import { NEEDS_TABLE, wholeObject } from "./pool.ts";
import { mapsIn } from "./reading.ts";

export const nodeOverlay = kind({
  apiVersion: "karpenter.sh/v1alpha1",
  kind: "NodeOverlay",
  plural: "nodeoverlays",
  namespaced: false,
  model: model.object({}),
});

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
    const offers = certain.map((pool) => offerOf(pool, classOf(pool, candidates), daemons));
    known.set(key, offers);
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
    const { message, resource } = findMisfit(needsOf(object), offersOf(pools, classes, daemonSets), hasOverlays) ?? {};
    const path = resource ? requestPath(spec, resource) : [entryOf(spec, "affinity") ? "affinity" : "nodeSelector"];
    return message ? [{ message, path }] : [];
  });
}
