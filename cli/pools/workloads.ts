// Places each workload on the pools, from the same objects that the rules see around it.
import { NODE } from "../../codegen/dsl/conditions.ts";
import { related, type Cluster } from "../../codegen/dsl/index.ts";
import { World } from "../../codegen/evaluate/world.ts";
import { isMap, type DataMap } from "../../codegen/ir/data.ts";
import type { NodeOf } from "../../codegen/ir/nodes.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import type { Fleet } from "../../karpenter/scheduling/fleet.ts";
import type { Obstacle } from "../../karpenter/scheduling/obstacles.ts";
import type { Offer } from "../../karpenter/scheduling/offer.ts";
import type { Pod } from "../../karpenter/scheduling/pod.ts";
import { mapsIn, tester } from "../../policies/lib/objects/reading.ts";
import {
  fleetOf,
  mayRunElsewhere,
  NEIGHBOURS,
  podAmong,
  sharedFleet,
  type Neighbours,
} from "../../policies/lib/scheduling/model/fleet.ts";
import { standsAlone } from "../../policies/lib/scheduling/placement.ts";
import { daemonSet, workload } from "../../policies/resources/index.ts";
import { clusterNameOf, nameOf } from "../check/finding.ts";
import { isOf } from "../clusters/gather.ts";
import type { Clusters, Member } from "../clusters/group.ts";
import type { Located, Tenant, Unplaced } from "./overview.ts";

/** What is said of each workload beside its fit is up to the caller. */
export interface Placements<Subject = Located> {
  /** By the pool's object. */
  readonly tenants: ReadonlyMap<DataMap, readonly (Subject & Omit<Tenant, keyof Located>)[]>;
  readonly unplaced: readonly (Subject & Omit<Unplaced, keyof Located>)[];
}

const isOwnWorkload = tester(workload, standsAlone);
const isPlaced = tester(workload, ({ podSpec }) => podSpec.nodeName.isPresent());

export const locate = memoized(({ source }: Member): Located => {
  const { standsFor, object } = source;
  const { file = source.file, line } = source.locate(standsFor ? ["spec", "template"] : ["kind"]);
  return {
    resource: nameOf(standsFor?.object ?? object),
    file: file.path,
    line,
    cluster: clusterNameOf(source) ?? null,
  };
});

interface Outcome {
  /** Absent if the pool is not meant for the pods. */
  readonly tenancy?: Pick<Tenant, "fit" | "reason">;
  readonly obstacle?: Obstacle;
}

const maybe = (reason: string): Outcome => ({ tenancy: { fit: "maybe", reason } });
const FITS: Outcome = { tenancy: { fit: "fits", reason: null } };

function outcomeIn(fleet: Fleet, offer: Offer, pod: Pod, isDaemon: boolean): Outcome {
  if (isDaemon) {
    const reach = fleet.hosts(pod, offer);
    return reach === "surely" ? FITS : reach ? maybe("It is not known whether the nodes match it") : {};
  }
  const verdict = fleet.verdict(pod, offer);
  if (verdict.answer === "fits") return FITS;
  if (verdict.answer === "unknown") return maybe(`Not known: ${verdict.missing.join("; ")}`);
  const obstacle = verdict.why();
  const { cause, reason } = obstacle;
  if (cause === "static") return { ...maybe(reason), obstacle };
  return { obstacle, tenancy: cause === "size" || cause === "pool" ? { fit: "no-instance-type", reason } : undefined };
}

export const worldOf = memoized(({ members, grouping }: Clusters) => new World(members, grouping));

/** Gives what decides where a pod can go, as a member sees it. */
export function neighboursIn(clusters: Clusters): (member: Member) => Neighbours {
  const world = worldOf(clusters);
  const lookups = Object.entries(NEIGHBOURS).map(
    ([name, view]) => [name, related<unknown>(view)[NODE] as NodeOf<"related">] as const,
  );
  return (member) => {
    const surroundings = world.around(member);
    return Object.fromEntries(lookups.map(([name, lookup]) => [name, surroundings.objects(lookup)])) as Neighbours;
  };
}

export function placeWorkloads<Subject>(
  clusters: Clusters,
  releasesOf: (member: Member) => Cluster,
  describe: (workload: Member) => Subject,
  workloads: readonly Member[] = clusters.members.filter(isOf(workload)),
): Placements<Subject> {
  const [{ members, grouping }, around] = [clusters, neighboursIn(clusters)];
  const pools = members.filter(isOf(NEIGHBOURS.pools));
  const tenants = new Map(
    pools.map(({ object }): [DataMap, (Subject & Omit<Tenant, keyof Located>)[]] => [object, []]),
  );
  const fleetAround = memoized((pool: Member) => fleetOf({ ...around(pool), pools: [pool.object] }, releasesOf(pool)));
  const unplaced: Placements<Subject>["unplaced"][number][] = [];

  for (const member of workloads) {
    const { object, partial } = member;
    if (isOwnWorkload(object) === false) continue;
    const cluster = releasesOf(member);
    const [near, isDaemon] = [around(member), object.kind === daemonSet.kind];
    const read = podAmong(object, near, cluster);
    const pod = partial ? { ...read, missing: [...read.missing, "the rest of the workload"] } : read;
    const place = (pool: DataMap, { tenancy }: Outcome): unknown =>
      tenancy && tenants.get(pool)?.push({ ...describe(member), ...tenancy });

    const [fleet, own] = [sharedFleet(near, cluster), mapsIn(near.pools)];
    const outcomes = fleet.offers.map((offer) => ({ offer, ...outcomeIn(fleet, offer, pod, isDaemon) }));
    outcomes.forEach((outcome, index) => place(own[index] as DataMap, outcome));

    // A workload that several clusters share is certain from each pool's side.
    const isEveryPoolSure = near.pools.every(isMap);
    for (const pool of isEveryPoolSure ? [] : pools.filter((each) => grouping.together(member, each) === undefined)) {
      const other = fleetAround(pool);
      const outcome = outcomeIn(other, other.offers[0] as Offer, pod, isDaemon);
      const isGuess = outcome.tenancy?.fit === "fits" && !grouping.together(pool, member);
      place(pool.object, isGuess ? maybe("The workload may be in another cluster") : outcome);
    }

    const reasons = outcomes.flatMap(({ offer, obstacle }) =>
      obstacle ? { pool: offer.pool.name, cause: obstacle.cause, reason: obstacle.reason } : [],
    );
    if (!isEveryPoolSure || partial || isPlaced(object) || reasons.length < Math.max(outcomes.length, 1)) continue;
    const hasUnseenNodes =
      reasons.some(({ cause }) => cause === "static") || fleet.offers.some(({ pool }) => pool.provider === "auto-mode");
    unplaced.push({
      ...describe(member),
      reasons,
      mayRunElsewhere: hasUnseenNodes || mayRunElsewhere(object, pod, near),
    });
  }
  return { tenants, unplaced };
}
