// Reads the input and describes each pool among the objects of its cluster.
import { entryOf, isList, Unknown, type Data } from "../../codegen/ir/data.ts";
import { disruptionOf } from "../../karpenter/disruption/mechanisms.ts";
import { strangersIn } from "../../karpenter/scheduling/certainty.ts";
import { valuesIn } from "../../karpenter/scheduling/instance-types.ts";
import { ARCH, FAMILY } from "../../karpenter/scheduling/labels.ts";
import { Offer } from "../../karpenter/scheduling/offer.ts";
import { capacityTypesOf } from "../../karpenter/scheduling/pool.ts";
import { classOf, nodeClassFor } from "../../policies/lib/instance-types/node-class.ts";
import { limitsOf, poolOf } from "../../policies/lib/instance-types/pool.ts";
import { entriesOf, numberAt } from "../../policies/lib/objects/reading.ts";
import { LIVE_OBJECTS } from "../../policies/lib/outage/dump.ts";
import { NEIGHBOURS } from "../../policies/lib/scheduling/model/fleet.ts";
import { nodeClass, workload } from "../../policies/resources/index.ts";
import { gather, isOf, isPool, type Gathered } from "../clusters/gather.ts";
import type { Clusters } from "../clusters/group.ts";
import type { Setup } from "../config/setup.ts";
import type { Reading } from "../input/source.ts";
import { disruptionSettingsOf } from "./disruption.ts";
import type { InstanceTypes, Overview, PoolOverview, Range } from "./overview.ts";
import { statusOf } from "./status.ts";
import { locate, placeWorkloads, type Placements } from "./workloads.ts";

const asWritten = (value: Data | undefined): string => (value instanceof Unknown ? value.text : String(value));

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

function describePools(
  clusters: Clusters,
  { tenants }: Placements,
  releasesOf: Gathered["releasesOf"],
): PoolOverview[] {
  const { members, grouping } = clusters;
  const classes = members.filter(isOf(nodeClass));
  return members.filter(isPool).map((member) => {
    const cluster = releasesOf(member);
    const [{ object }, pool] = [member, poolOf(member.object)];
    const beside = classes.filter((other) => grouping.together(member, other));
    const ownClass = classOf(
      object,
      beside.map((other) => other.object),
    );
    const selectsReservations = isList(entryOf(ownClass?.spec, "capacityReservationSelectorTerms"));
    const capacityTypes = capacityTypesOf(pool, selectsReservations);
    return {
      ...locate(member),
      provider: pool.provider,
      nodeClass: pool.className === undefined ? null : { name: pool.className, found: ownClass !== undefined },
      instanceTypes: instanceTypesOf(new Offer(pool, nodeClassFor(object, ownClass, cluster), cluster)),
      capacityTypes,
      limits: Object.fromEntries(entriesOf(limitsOf(object)).map(([resource, limit]) => [resource, asWritten(limit)])),
      taints: pool.taints,
      weight: numberAt(object.spec, "weight") ?? null,
      replicas: numberAt(object.spec, "replicas") ?? null,
      workloads: tenants.get(object) ?? [],
      disruption: disruptionOf(disruptionSettingsOf(object, capacityTypes), cluster),
      status: statusOf(member, clusters, cluster),
    };
  });
}

export function survey(readings: readonly Reading[], setup: Setup): Overview {
  const { clusters, releasesOf, skipped, files, resources } = gather(
    readings,
    setup,
    workload,
    LIVE_OBJECTS,
    ...Object.values(NEIGHBOURS),
  );
  const placements = placeWorkloads(clusters, releasesOf, locate);
  const pools = describePools(clusters, placements, releasesOf);
  return { pools, unplaced: placements.unplaced, skipped, summary: { files, resources, pools: pools.length } };
}
