// Why a pool launches no node for a pod.
import type { Path } from "../problem.ts";
import { describeAmount, type Amounts } from "./amounts.ts";
import type { Candidate } from "./offer.ts";
import type { Room } from "./room.ts";

export interface Obstacle {
  /**
   * - `ignored`: Karpenter does not look at the pod.
   * - `labels`, `taints`, `class`: the pool, or its node class, is for other pods.
   * - `static`, `pool`: the pool launches no node for any pod.
   * - `place`: a volume or a topology key ties the pod to where the pool has no nodes.
   * - `size`: no instance type will do.
   */
  readonly cause: "ignored" | "labels" | "taints" | "class" | "static" | "pool" | "place" | "size";
  /** It names the pool, unless the cause is `ignored`. */
  readonly reason: string;
  /** In the pod's spec. */
  readonly path?: Path;
  /** The label that decides it. */
  readonly key?: string;
  /** The resource that runs short, and the most of it that a node has. */
  readonly shortage?: { readonly resource: string; readonly free: number };
}

export interface Sized {
  readonly candidate: Candidate;
  readonly room: Room;
}

const freeIn = ({ room }: Sized, resource: string): number => room.free.get(resource) ?? 0;

export function withMost(nodes: readonly Sized[], resource: string): Sized {
  return nodes.reduce((most, node) => (freeIn(node, resource) > freeIn(most, resource) ? node : most));
}

/** The first resource that no node has enough of, or else the first that runs out once those before it are met. */
export function shortageAmong(nodes: readonly Sized[], requests: Amounts, pool: string): Obstacle | undefined {
  const enough = (among: readonly Sized[], resource: string): Sized[] =>
    among.filter((node) => freeIn(node, resource) >= (requests.get(resource) ?? 0));
  const alone = [...requests.keys()].find((resource) => enough(nodes, resource).length === 0);
  const met: string[] = [];
  let left = nodes;
  for (const resource of alone ? [alone] : requests.keys()) {
    const next = enough(left, resource);
    if (next.length === 0) return shortageOf(resource, requests.get(resource) ?? 0, left, met, pool);
    if (next.length < left.length) met.push(resource);
    left = next;
  }
  return undefined;
}

function shortageOf(resource: string, asked: number, nodes: readonly Sized[], met: string[], pool: string): Obstacle {
  const best = withMost(nodes, resource);
  const [free, forDaemons] = [freeIn(best, resource), best.room.forDaemons.get(resource) ?? 0];
  const show = (amount: number): string => describeAmount(resource, amount);
  const among = met.length > 0 ? ` with enough ${met.join(" and ")}` : "";
  const after = `after node overhead${forDaemons > 0 ? ` and ${show(forDaemons)} for DaemonSets` : ""}`;
  const offered =
    free + forDaemons === 0
      ? `no type${among} in ${pool} has any`
      : `the best type${among}, ${best.candidate.type.name} in ${pool}, ${free < 0 ? `is ${show(-free)} short` : `has ${show(free)} left`} ${after}`;
  const wanted =
    resource === "pods"
      ? "each needs a pod slot, and "
      : asked > 0
        ? `each requests ${show(asked)} of ${resource}, and `
        : `of ${resource}, `;
  return { cause: "size", reason: wanted + offered, shortage: { resource, free } };
}
