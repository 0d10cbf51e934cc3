// What rules ask the model about a workload.
import {
  native,
  related,
  type Cluster,
  type Condition,
  type Detail,
  type Numeric,
} from "../../../../codegen/dsl/index.ts";
import { isList, isMap, type Data, type DataMap } from "../../../../codegen/ir/data.ts";
import { BATCH, rememberRecent } from "../../../../codegen/ir/recent.ts";
import type { Fleet } from "../../../../karpenter/scheduling/fleet.ts";
import { KUBERNETES_LABELS, ZONE_ID } from "../../../../karpenter/scheduling/labels.ts";
import type { Obstacle } from "../../../../karpenter/scheduling/obstacles.ts";
import type { Pod } from "../../../../karpenter/scheduling/pod.ts";
import { ceilingOfReplicas } from "../../../../karpenter/scheduling/replicas.ts";
import { nearest } from "../../../../karpenter/scheduling/verdict.ts";
import type { Workload } from "../../../resources/index.ts";
import { wholeObject } from "../../objects/plain.ts";
import { mayRunElsewhere, NEIGHBOURS, podAmong, sharedFleet, type Neighbours } from "./fleet.ts";
import { requestPath } from "./pod.ts";

/** One workload in its cluster. Several rules ask about it in turn, so it keeps what it has worked out. */
class Situation {
  readonly pod: Pod;
  #obstacles?: readonly Obstacle[] | false;

  constructor(
    readonly object: DataMap,
    readonly near: Neighbours,
    private readonly cluster: Cluster,
  ) {
    this.pod = podAmong(object, near, cluster);
  }

  /** Nothing if some pool may be in the cluster or not, since it may take the pods. */
  get fleet(): Fleet | undefined {
    return this.near.pools.every(isMap) ? sharedFleet(this.near, this.cluster) : undefined;
  }

  /** Empty unless each pool is surely closed to the pods, for a cause that no other rule reports. */
  get obstacles(): readonly Obstacle[] {
    this.#obstacles ??= this.fleet?.obstacles(this.pod) ?? false;
    const all = this.#obstacles || [];
    return all.some(({ cause }) => cause === "ignored" || cause === "pool" || cause === "static") ? [] : all;
  }
}

/** An object that clusters share is in another situation in each. */
const lastFor = rememberRecent<DataMap, { situation?: Situation }>(() => ({}), BATCH);

export function ask(
  subject: Workload,
  cluster: Cluster,
  answer: (situation: Situation, count: unknown) => Detail[],
  count?: Numeric,
): Condition {
  const names = Object.keys(NEIGHBOURS);
  const lookups = Object.values(NEIGHBOURS).map((view) => related<unknown>(view));
  // The first argument places the finding.
  const args = [subject.podSpec, wholeObject(subject), ...lookups, ...(count ? [count] : [])];
  return native("the model of Karpenter's scheduler", args, ([, object, ...rest], { partial }) => {
    if (partial || !isMap(object)) return [];
    const last = lastFor(object);
    if (!last.situation || last.situation.near.pools !== rest[0]) {
      const lists = names.map((name, index): [string, readonly Data[]] => [name, [rest[index]].find(isList) ?? []]);
      last.situation = new Situation(object, Object.fromEntries(lists) as Neighbours, cluster);
    }
    return answer(last.situation, rest[names.length]);
  });
}

/** The pods' own selector or topology rules bear on this label. */
export function podsCareFor(subject: Workload, cluster: Cluster, label: string): Condition {
  return ask(subject, cluster, ({ pod: { selector, terms, topology } }) =>
    [...selector, ...terms.flat(), ...topology].some(({ key }) => key === label) ? [{}] : [],
  );
}

export function noOtherNodeTakes(subject: Workload, cluster: Cluster): Condition {
  return ask(subject, cluster, ({ object, pod, near }) => (mayRunElsewhere(object, pod, near) ? [] : [{}]));
}

function mismatches({ obstacles }: Situation): Detail[] {
  return obstacles.some(({ cause }) => cause === "size") ? [] : obstacles.map(({ reason, path }) => ({ reason, path }));
}

/** Every pool is for other pods. */
export function matchesNoPool(subject: Workload, cluster: Cluster): Condition {
  return ask(subject, cluster, mismatches);
}

/** The same, where a zone, an architecture, a system or an instance type is among the causes. Only complete input shows that no other node has it. */
export function matchesNoPlatform(subject: Workload, cluster: Cluster): Condition {
  const isOfPlatform = ({ key = "" }: Obstacle): boolean => KUBERNETES_LABELS.includes(key) || key === ZONE_ID;
  return ask(subject, cluster, (situation) =>
    cluster.isComplete && situation.obstacles.some(isOfPlatform) ? mismatches(situation) : [],
  );
}

/** Some pool is meant for the pods, and has no type that will do. */
export function fitsNoInstanceType(subject: Workload, cluster: Cluster): Condition {
  return ask(subject, cluster, ({ object, pod, obstacles }) => {
    const { cause, reason = "", path, shortage } = nearest(obstacles) ?? {};
    if (cause !== "size") return [];
    const selectors = pod.terms.flat().length > 0 ? ["affinity"] : ["nodeSelector"];
    const at = shortage ? requestPath(object, shortage.resource) : (path ?? selectors);
    return [{ reason: reason.charAt(0).toUpperCase() + reason.slice(1), path: at }];
  });
}

export function exceedsTopology(subject: Workload, cluster: Cluster, replicas: Numeric): Condition {
  const find = ({ pod, fleet }: Situation, count: unknown): Detail[] => {
    const ceiling = fleet && ceilingOfReplicas(pod, fleet);
    if (!ceiling || typeof count !== "number" || count <= ceiling.most) return [];
    return [{ reason: `At most ${ceiling.most} of ${count} get one: ${ceiling.reason}`, path: ceiling.path }];
  };
  return ask(subject, cluster, find, replicas);
}
