// Reads the input and describes each pool among the objects of its cluster.
import type { Cluster, View } from "../../codegen/dsl/index.ts";
import { entryOf, isList, type DataMap } from "../../codegen/ir/data.ts";
import { isSameResource } from "../../codegen/ir/nodes.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { disruptionOf } from "../../karpenter/disruption/mechanisms.ts";
import { covers } from "../../policies/lib/instance-types/amounts.ts";
import { strangersIn } from "../../policies/lib/instance-types/certainty.ts";
import { agreesWith } from "../../policies/lib/instance-types/constraints.ts";
import { nodeOverlay, requestsToWeigh } from "../../policies/lib/instance-types/fit.ts";
import { needsOf } from "../../policies/lib/instance-types/needs.ts";
import { classNameOf, classOf, Offer } from "../../policies/lib/instance-types/offer.ts";
import { tester } from "../../policies/lib/instance-types/reading.ts";
import { ARCH, FAMILY } from "../../policies/lib/instance-types/table.ts";
import { CAPACITY_TYPE_LABEL } from "../../policies/lib/labels/well-known.ts";
import { standsAlone } from "../../policies/lib/scheduling/placement.ts";
import { daemonSet, nodeClass, nodePool, workload } from "../../policies/resources/index.ts";
import { nameOf } from "../check/finding.ts";
import { groupIntoClusters, type Clusters, type Member } from "../clusters/group.ts";
import type { Setup } from "../config/setup.ts";
import type { Reading, Skipped, SourceResource } from "../input/source.ts";
import { disruptionSettingsOf } from "./disruption.ts";
import type { Fit, InstanceTypes, Located, Overview, PoolOverview, Range, Tenant } from "./overview.ts";

const isOwnWorkload = tester(workload, standsAlone);

function isOf(...views: View<unknown>[]): (subject: { object: DataMap }) => boolean {
  const types = views.flatMap((view) => view.types);
  return ({ object }) => {
    const id = nameOf(object);
    return types.some((type) => isSameResource(type, id));
  };
}

const locate = memoized(({ source }: Member): Located => {
  const { file = source.file, line } = source.locate(["kind"]);
  return { resource: nameOf(source.object), file: file.path, line };
});

function rangeOf(numbers: readonly number[]): Range | null {
  return numbers.length > 0 ? { min: Math.min(...numbers), max: Math.max(...numbers) } : null;
}

function instanceTypesOf({ types, allowed: { provider, constraints, isExact } }: Offer): InstanceTypes | null {
  if (provider === "other") return null;
  const distinct = (key: string): string[] => [...new Set(types.flatMap(({ labels }) => labels.get(key) ?? []))].sort();
  return {
    count: types.length,
    exact: isExact,
    names: types.map(({ name }) => name),
    families: distinct(FAMILY),
    architectures: distinct(ARCH),
    cpu: rangeOf(types.map(({ cpu }) => cpu)),
    memoryMiB: rangeOf(types.map(({ memoryMiB }) => memoryMiB)),
    unknown: strangersIn(constraints),
  };
}

/** Reserved capacity takes a node class that selects some, or a pool that asks for it by name. */
function capacityTypesOf({ allowed: { constraints, isExact }, ownClass }: Offer): string[] | null {
  const own = constraints.filter(({ key }) => key === CAPACITY_TYPE_LABEL);
  if (!isExact && !own.some(({ operator }) => operator === "In")) return null;
  const mayReserve =
    isList(entryOf(ownClass?.spec, "capacityReservationSelectorTerms")) ||
    own.some(({ values }) => values.includes("reserved"));
  return [...(mayReserve ? ["reserved"] : []), "spot", "on-demand"].filter((name) =>
    agreesWith(own, new Map([[CAPACITY_TYPE_LABEL, name]])),
  );
}

function fitOf({ object }: Member, offer: Offer, hasOverlays: boolean): Fit | undefined {
  const needs = needsOf(object);
  const prospect = offer.prospectFor(needs);
  if (prospect.kind === "ruled-out") return undefined;
  if (prospect.kind === "unknown") {
    const { provider, constraints } = offer.allowed;
    const isEmpty = provider !== "other" && offer.types.length === 0 && strangersIn(constraints).length === 0;
    return isEmpty ? "no-instance-type" : "maybe";
  }
  // A DaemonSet's own requests are already taken off each room, and it is no fault that it has no node to run on.
  if (object.kind === daemonSet.kind) return prospect.rooms.length > 0 ? "fits" : undefined;
  const requests = requestsToWeigh(needs, hasOverlays);
  if (prospect.rooms.some(({ free }) => covers(free, requests))) return offer.allowed.isExact ? "fits" : "maybe";
  return prospect.mayBeMore ? "maybe" : "no-instance-type";
}

function describePools({ members, grouping }: Clusters, cluster: Cluster): PoolOverview[] {
  const [classes, daemonSets, overlays] = [nodeClass, daemonSet, nodeOverlay].map((view) => members.filter(isOf(view)));
  const workloads = members.filter(isOf(workload)).filter(({ object }) => isOwnWorkload(object) !== false);

  return members.filter(isOf(nodePool)).map((pool) => {
    const beside = (others: readonly Member[] = []): DataMap[] =>
      others.filter((other) => grouping.together(pool, other)).map(({ object }) => object);
    const offer = new Offer(pool.object, classOf(pool.object, beside(classes)), beside(daemonSets));
    const hasOverlays = beside(overlays).length > 0;
    const tenants = workloads.flatMap((member): Tenant[] => {
      // A pool that several clusters share is certain from the workload's side, and the reverse.
      const isTogether = grouping.together(member, pool) || grouping.together(pool, member);
      const fit = isTogether === false ? undefined : fitOf(member, offer, hasOverlays);
      return fit ? [{ ...locate(member), fit: fit === "fits" && !isTogether ? "maybe" : fit }] : [];
    });
    const [className, capacityTypes] = [classNameOf(pool.object), capacityTypesOf(offer)];
    return {
      ...locate(pool),
      provider: offer.allowed.provider,
      nodeClass: typeof className === "string" ? { name: className, found: offer.ownClass !== undefined } : null,
      instanceTypes: instanceTypesOf(offer),
      capacityTypes,
      workloads: tenants,
      disruption: disruptionOf(
        disruptionSettingsOf(pool.object, capacityTypes && capacityTypes.includes("spot")),
        cluster,
      ),
    };
  });
}

export async function survey(readings: AsyncIterable<Reading> | Iterable<Reading>, setup: Setup): Promise<Overview> {
  const isWanted = isOf(nodePool, nodeClass, nodeOverlay, workload);
  const kept: SourceResource[] = [];
  const skipped: Skipped[] = [];
  let [files, resources] = [0, 0];
  for await (const reading of readings) {
    files += reading.files.length;
    resources += reading.resources.length;
    for (const skip of reading.skipped) skipped.push(skip);
    for (const resource of reading.resources.filter(isWanted)) kept.push(resource);
  }
  const pools = describePools(groupIntoClusters(kept, setup), clusterOf(setup.pack));
  return { pools, skipped, summary: { files, resources, pools: pools.length } };
}
