// What a pool's nodes have left for a pod, after overlays and DaemonSets.
import { has, lacks } from "../releases/versions.ts";
import { allocatable, capacityOf, DEVICES } from "./allocatable.ts";
import { added, DISK, isHugePages, NOTHING, type Amounts } from "./amounts.ts";
import { isAboutType } from "./constraints.ts";
import { NODE_POOL_LABEL } from "./labels.ts";
import { meets, type Candidate, type Offer, type Outlook } from "./offer.ts";
import { inDomainOf, type HostPort, type Pod, type Term } from "./pod.ts";
import { allows, clashingKey, requirementsOf, type Values } from "./requirements.ts";
import { barringTaint } from "./taints.ts";

export interface Overlay {
  readonly requirements: Term;
  readonly capacity: Amounts;
  /** All of it could be read, and no other of its weight can make Karpenter drop it. */
  readonly isCertain: boolean;
}

export interface Room {
  readonly free: Amounts;
  readonly forDaemons: Amounts;
  readonly takenPorts: readonly HostPort[];
  /** The first of the pool's limits that one such node exceeds. */
  readonly exceededLimit?: string;
}

/** Karpenter refuses an overlay that sets one of these. It lets GPUs be changed, for those who share them. */
const NOT_FOR_OVERLAYS = [
  "cpu",
  "memory",
  DISK,
  "pods",
  "habana.ai/gaudi",
  ...DEVICES.filter((name) => !name.endsWith("/gpu")),
];

type Reach = (candidate: Candidate) => "surely" | "maybe" | false;

const NOWHERE: Reach = () => false;

/** On which nodes Karpenter counts the DaemonSet's pod. It does not ask what the other pods narrow a node to. */
export function reachOfDaemon(daemon: Pod, offer: Offer): Reach {
  const { pool, release } = offer;
  const { tolerations, addedTolerations, preferences, missing, selector } = daemon;
  if (barringTaint(pool.taints, [...tolerations, ...addedTolerations])) return NOWHERE;
  const terms = daemon.terms.map((term) => requirementsOf(inDomainOf(pool, [...selector, ...term])));
  const tests = terms.map((wanted) =>
    offer.rulesOut(wanted) ? () => false : has(release, "daemonsByType") ? meets(wanted) : () => true,
  );
  const isDoubtful =
    missing.length > 0 ||
    !pool.isExact ||
    barringTaint(pool.taints, tolerations) !== undefined ||
    (preferences.length > 0 && lacks(release, "daemonPreferencesIgnored")) ||
    [...(terms.at(-1)?.keys() ?? [])].some((key) => offer.isOpen(key));
  // Karpenter drops a term for good once it fails on some node, so only the last is sure to be tried.
  return (candidate) =>
    !isDoubtful && tests.at(-1)?.(candidate) ? "surely" : tests.some((test) => test(candidate)) && "maybe";
}

function reachOfOverlay({ requirements, capacity, isCertain }: Overlay, offer: Offer): Reach {
  if (NOT_FOR_OVERLAYS.some((resource) => capacity.has(resource))) return NOWHERE;
  const wanted = requirementsOf(requirements);
  // An overlay sees a pool's labels and name, and not its requirements.
  const seen = new Map(requirementsOf(offer.pool.constraints.filter(({ path }) => path?.at(-2) === "labels")));
  for (const [key, values] of offer.requirements) if (key === NODE_POOL_LABEL) seen.set(key, values);
  const isUndefined = ([key, values]: [string, Values]): boolean =>
    !seen.has(key) && !offer.knows(key) && !allows(values, undefined);
  if (clashingKey(wanted, seen) || (offer.pool.isExact && [...wanted].some(isUndefined))) return NOWHERE;
  const test = meets(wanted);
  const isSure = isCertain && [...wanted.keys()].every((key) => isAboutType({ key }) !== seen.has(key));
  return (candidate) => test(candidate) && (isSure ? "surely" : "maybe");
}

export class Rooms {
  readonly #daemons: readonly (readonly [Pod, Reach])[];
  readonly #overlays: readonly (readonly [Overlay, Reach])[];
  readonly #known = { best: new Map<Candidate, Room>(), worst: new Map<Candidate, Room>() };

  constructor(
    private readonly offer: Offer,
    daemons: readonly Pod[],
    overlays: readonly Overlay[],
  ) {
    this.#daemons = daemons.map((daemon) => [daemon, reachOfDaemon(daemon, offer)]);
    this.#overlays = overlays.map((overlay) => [overlay, reachOfOverlay(overlay, offer)]);
  }

  of(candidate: Candidate, outlook: Outlook): Room {
    const room = this.#known[outlook].get(candidate) ?? this.#measure(candidate, outlook);
    this.#known[outlook].set(candidate, room);
    return room;
  }

  /** For each resource that overlays set, the amounts that the node may end up with. */
  #overlaid(candidate: Candidate, own: Amounts): Map<string, number[]> {
    const applying = this.#overlays.filter(([, reach]) => reach(candidate));
    const resources = new Set(applying.flatMap(([{ capacity }]) => [...capacity.keys()]));
    const optionsFor = (resource: string): number[] => {
      const setting = applying.filter(([{ capacity }]) => capacity.has(resource));
      const isReplaced = setting.some(([, reach]) => reach(candidate) === "surely");
      return [...setting.map(([{ capacity }]) => capacity), ...(isReplaced ? [] : [own])].map(
        (each) => each.get(resource) ?? 0,
      );
    };
    return new Map([...resources].map((resource) => [resource, optionsFor(resource)]));
  }

  #measure(candidate: Candidate, outlook: Outlook): Room {
    const { pool, nodeClass, release } = this.offer;
    const [gain, loss] = outlook === "best" ? [Math.max, Math.min] : [Math.min, Math.max];
    const free = allocatable(candidate.type, nodeClass.settings);
    if (outlook === "worst" && nodeClass.settings.usesInstanceStore && free.get(DISK) === Infinity) free.set(DISK, 0);
    const capacity = new Map(capacityOf(candidate.type, nodeClass.settings));
    for (const [resource, options] of this.#overlaid(candidate, capacity)) {
      free.set(resource, gain(...options));
      capacity.set(resource, loss(...options));
      if (isHugePages(resource)) free.set("memory", Math.max(0, (free.get("memory") ?? 0) - loss(...options)));
    }
    const daemons = this.#daemons
      .filter(([, reach]) => (outlook === "best" ? reach(candidate) === "surely" : reach(candidate)))
      .map(([daemon]) => daemon);
    const forDaemons = daemons.map(({ requests }) => requests).reduce(added, NOTHING);
    for (const [resource, amount] of forDaemons) free.set(resource, (free.get(resource) ?? 0) - amount);
    // A capacity that is not known is infinite, and exceeds nothing for sure.
    const exceeds = ([resource, limit]: [string, number]): boolean => {
      const amount = resource === "nodes" && has(release, "nodeLimit") ? 1 : (capacity.get(resource) ?? 0);
      return amount > limit && (amount !== Infinity || outlook === "worst");
    };
    const takenPorts = has(release, "daemonHostPorts") ? daemons.flatMap(({ hostPorts }) => hostPorts) : [];
    return { free, forDaemons, takenPorts, exceededLimit: [...pool.limits].find(exceeds)?.[0] };
  }
}
