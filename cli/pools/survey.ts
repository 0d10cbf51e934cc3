// Reads the input and describes each pool among the objects of its cluster.
import type { Cluster } from "../../codegen/dsl/index.ts";
import { entryOf, isList, type DataMap } from "../../codegen/ir/data.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { disruptionOf } from "../../karpenter/disruption/mechanisms.ts";
import { strangersIn } from "../../karpenter/scheduling/certainty.ts";
import { fitOf } from "../../karpenter/scheduling/fit.ts";
import { valuesIn } from "../../karpenter/scheduling/instance-types.ts";
import { ARCH, FAMILY } from "../../karpenter/scheduling/labels.ts";
import type { Offer } from "../../karpenter/scheduling/offer.ts";
import { capacityTypesOf } from "../../karpenter/scheduling/pool.ts";
import { nodeOverlay } from "../../policies/lib/instance-types/fit.ts";
import { needsOf } from "../../policies/lib/instance-types/needs.ts";
import { classNameOf, classOf, offerOf } from "../../policies/lib/instance-types/offer.ts";
import { tester } from "../../policies/lib/instance-types/reading.ts";
import { standsAlone } from "../../policies/lib/scheduling/placement.ts";
import { daemonSet, nodeClass, nodePool, workload } from "../../policies/resources/index.ts";
import { nameOf } from "../check/finding.ts";
import { gather, isOf } from "../clusters/gather.ts";
import type { Clusters, Member } from "../clusters/group.ts";
import type { Setup } from "../config/setup.ts";
import type { Reading } from "../input/source.ts";
import { disruptionSettingsOf } from "./disruption.ts";
import type { InstanceTypes, Located, Overview, PoolOverview, Range, Tenant } from "./overview.ts";

const isOwnWorkload = tester(workload, standsAlone);

const locate = memoized(({ source }: Member): Located => {
  const { file = source.file, line } = source.locate(["kind"]);
  return { resource: nameOf(source.object), file: file.path, line };
});

function rangeOf(numbers: readonly number[]): Range | null {
  return numbers.length > 0 ? { min: Math.min(...numbers), max: Math.max(...numbers) } : null;
}

function instanceTypesOf({ types, pool: { provider, constraints, isExact } }: Offer): InstanceTypes | null {
  if (provider === "other") return null;
  return {
    count: types.length,
    exact: isExact,
    names: types.map(({ name }) => name),
    families: valuesIn(types, FAMILY).sort(),
    architectures: valuesIn(types, ARCH).sort(),
    cpu: rangeOf(types.map(({ cpu }) => cpu)),
    memoryMiB: rangeOf(types.map(({ memoryMiB }) => memoryMiB)),
    unknown: strangersIn(constraints),
  };
}

function describePools({ members, grouping }: Clusters, cluster: Cluster): PoolOverview[] {
  const [classes, daemonSets, overlays] = [nodeClass, daemonSet, nodeOverlay].map((view) => members.filter(isOf(view)));
  const workloads = members.filter(isOf(workload)).filter(({ object }) => isOwnWorkload(object) !== false);

  return members.filter(isOf(nodePool)).map((pool) => {
    const beside = (others: readonly Member[] = []): DataMap[] =>
      others.filter((other) => grouping.together(pool, other)).map(({ object }) => object);
    const ownClass = classOf(pool.object, beside(classes));
    const offer = offerOf(pool.object, ownClass, beside(daemonSets));
    const hasOverlays = beside(overlays).length > 0;
    const tenants = workloads.flatMap((member): Tenant[] => {
      // A pool that several clusters share is certain from the workload's side, and the reverse.
      const isTogether = grouping.together(member, pool) || grouping.together(pool, member);
      const isDaemon = member.object.kind === daemonSet.kind;
      const fit = isTogether !== false && fitOf(needsOf(member.object), offer, { hasOverlays, isDaemon });
      return fit ? [{ ...locate(member), fit: fit === "fits" && !isTogether ? "maybe" : fit }] : [];
    });
    const selectsReservations = isList(entryOf(ownClass?.spec, "capacityReservationSelectorTerms"));
    const [className, capacityTypes] = [classNameOf(pool.object), capacityTypesOf(offer.pool, selectsReservations)];
    return {
      ...locate(pool),
      provider: offer.pool.provider,
      nodeClass: typeof className === "string" ? { name: className, found: ownClass !== undefined } : null,
      instanceTypes: instanceTypesOf(offer),
      capacityTypes,
      workloads: tenants,
      disruption: disruptionOf(disruptionSettingsOf(pool.object, capacityTypes), cluster),
    };
  });
}

export async function survey(readings: AsyncIterable<Reading> | Iterable<Reading>, setup: Setup): Promise<Overview> {
  const { clusters, skipped, files, resources } = await gather(
    readings,
    setup,
    nodePool,
    nodeClass,
    nodeOverlay,
    workload,
  );
  const pools = describePools(clusters, clusterOf(setup.pack));
  return { pools, skipped, summary: { files, resources, pools: pools.length } };
}
