// Whether a workload's pods fit any node that a pool can launch for them.
import { listed, type Problem } from "../problem.ts";
import { amounts, covers, describeAmount, DEVICES, RESOURCES, type Amounts, type ResourceName } from "./amounts.ts";
import { strangersIn } from "./certainty.ts";
import type { Needs } from "./needs.ts";
import type { Offer, Room } from "./offer.ts";

/** An overlay can give any type devices that it does not have. */
function requestsToWeigh({ requests }: Needs, hasOverlays: boolean): Amounts {
  if (!hasOverlays) return requests;
  return amounts((resource) => (DEVICES.some((device) => device === resource) ? 0 : requests[resource]));
}

/** With no resource that runs short, the selectors are the cause. */
type Misfit = Problem & { readonly resource?: ResourceName };

const MISFIT =
  "These pods fit no instance type of the NodePools that they can use, so Karpenter launches no node for them.";

/** The first resource that no room has enough of, or else the first that runs out once those before it are met. */
function findShortage(rooms: readonly Room[], requests: Amounts): Misfit | undefined {
  const enough = (among: readonly Room[], resource: ResourceName): Room[] =>
    among.filter(({ free }) => free[resource] >= requests[resource]);
  const alone = RESOURCES.find((resource) => enough(rooms, resource).length === 0);
  const met: ResourceName[] = [];
  let left = rooms;
  for (const resource of alone ? [alone] : RESOURCES) {
    const next = enough(left, resource);
    if (next.length === 0) return { message: `${MISFIT} ${describeShortage(resource, requests, left, met)}`, resource };
    if (next.length < left.length) met.push(resource);
    left = next;
  }
  return undefined;
}

function describeShortage(resource: ResourceName, requests: Amounts, rooms: readonly Room[], met: string[]): string {
  const { pool, type, free, daemons } = rooms.reduce((best, room) =>
    room.free[resource] > best.free[resource] ? room : best,
  );
  const show = (amount: number): string => describeAmount(resource, amount);
  const asked =
    resource === "pods" ? "Each needs a free pod slot" : `Each requests ${show(requests[resource])} of ${resource}`;
  const among = met.length > 0 ? ` with enough ${met.join(" and ")}` : "";
  if (free[resource] + daemons[resource] === 0) return `${asked}, and no type${among} has any.`;
  const after = daemons[resource] > 0 ? ` and ${show(daemons[resource])} for DaemonSets` : "";
  return `${asked}. The best type${among}, ${type.name} in ${pool}, has ${show(free[resource])} left after node overhead${after}.`;
}

export type Fit = "fits" | "maybe" | "no-instance-type";

/** Nothing if the pods cannot use the pool. */
export function fitOf(needs: Needs, offer: Offer, { hasOverlays = false, isDaemon = false }): Fit | undefined {
  const { provider, constraints, isExact } = offer.pool;
  const prospect = offer.prospectFor(needs);
  if (prospect.kind === "ruled-out") return undefined;
  if (prospect.kind === "unknown") {
    const isEmpty = provider !== "other" && offer.types.length === 0 && strangersIn(constraints).length === 0;
    return isEmpty ? "no-instance-type" : "maybe";
  }
  // A DaemonSet's own requests are already taken off each room, and it is no fault that it has no node to run on.
  if (isDaemon) return prospect.rooms.length > 0 ? "fits" : undefined;
  const requests = requestsToWeigh(needs, hasOverlays);
  if (prospect.rooms.some(({ free }) => covers(free, requests))) return isExact ? "fits" : "maybe";
  return prospect.mayBeMore ? "maybe" : "no-instance-type";
}

export function findMisfit(needs: Needs, offers: readonly Offer[], hasOverlays: boolean): Misfit | undefined {
  const requests = requestsToWeigh(needs, hasOverlays);
  const usable: { name: string; rooms: readonly Room[] }[] = [];
  for (const offer of offers) {
    const prospect = offer.prospectFor(needs);
    if (prospect.kind === "ruled-out") continue;
    if (prospect.kind === "unknown" || prospect.mayBeMore || prospect.rooms.some(({ free }) => covers(free, requests)))
      return undefined;
    usable.push({ name: offer.pool.name, rooms: prospect.rooms });
  }
  if (usable.length === 0) return undefined;
  const [rooms, names] = [usable.flatMap(({ rooms }) => rooms), usable.map(({ name }) => name)];
  if (rooms.length === 0) return { message: `${MISFIT} Their selectors match none of the types in ${listed(names)}.` };
  return findShortage(rooms, requests);
}
