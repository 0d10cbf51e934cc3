// Whether some instance type of a pool takes a pod, once it is settled what the node must be like.
import { listed } from "../problem.ts";
import { lacks } from "../releases/versions.ts";
import type { Amounts } from "./amounts.ts";
import { isAboutType } from "./constraints.ts";
import type { InstanceType } from "./instance-types.ts";
import { ARCH, CAPACITY_TYPE_LABEL } from "./labels.ts";
import { shortageAmong, withMost, type Obstacle, type Sized } from "./obstacles.ts";
import { canBeBought, meets, valuesFor, type Candidate, type Offer, type Outlook } from "./offer.ts";
import { portsCollide, type HostPort, type Pod } from "./pod.ts";
import { allows, ANY, clashingKey, type Requirements } from "./requirements.ts";
import type { Room, Rooms } from "./room.ts";

/** The requirements of the pool and of the pod together, as a NodeClaim has them. */
export type Claim = Requirements;

type Needs = Pick<Pod, "requests" | "hostPorts">;

const takenPort = ({ hostPorts }: Needs, { takenPorts }: Room): HostPort | undefined =>
  hostPorts.find((port) => takenPorts.some((taken) => portsCollide(port, taken)));

export class Sizing {
  readonly #minimums: readonly { readonly key: string; readonly minValues: number }[];
  /** For each resource, the node that has most of it at best. */
  readonly #largest = new Map<string, Sized | undefined>();
  #fault?: string | false;

  constructor(
    private readonly offer: Offer,
    private readonly rooms: Rooms,
    /** Whether the input shows how much of a resource nodes have. */
    private readonly isCounted: (resource: string) => boolean,
  ) {
    this.#minimums = offer.pool.constraints.flatMap(({ key, minValues }) => (minValues ? { key, minValues } : []));
  }

  admits(claim: Claim, needs: Needs, outlook: Outlook): boolean {
    const [first] = this.offer.candidates;
    // Most pods fit the first, and then no other node has to be measured.
    if (!first || (!this.#hasRoom(this.rooms.of(first, outlook), needs, outlook) && this.#tooSmall(needs)))
      return false;
    const found: Candidate[] = [];
    let hasImage = false;
    for (const candidate of this.#roomy(claim, needs, outlook)) {
      found.push(candidate);
      hasImage ||= this.offer.hasImageFor(candidate);
      // Counting anew at each power of two keeps the work linear.
      const isDue = (found.length & (found.length - 1)) === 0;
      if (hasImage && isDue && !this.#unmetMinimum(found, claim, outlook)) return true;
    }
    return hasImage && !this.#unmetMinimum(found, claim, outlook);
  }

  types(claim: Claim, needs: Needs, outlook: Outlook): InstanceType[] {
    const roomy = this.admits(claim, needs, outlook) ? [...this.#roomy(claim, needs, outlook)] : [];
    return roomy.filter((each) => this.offer.hasImageFor(each)).map(({ type }) => type);
  }

  /** Why the pool launches nothing even for a pod that asks for nothing. */
  get faultOfPool(): string | false {
    return (this.#fault ??= this.#findFault() ?? false);
  }

  #findFault(): string | undefined {
    const { candidates, requirements, pool } = this.offer;
    if (!candidates.some((each) => this.offer.hasImageFor(each))) return `${pool.name} allows no instance type`;
    const within = candidates.filter((each) => !this.rooms.of(each, "best").exceededLimit);
    if (within.length === 0) return `every instance type of ${pool.name} exceeds its limits`;
    const unmet = this.#unmetMinimum(within, requirements, "best");
    return unmet && `${pool.name} cannot reach its minValues for ${unmet.key}`;
  }

  /** For a claim that it does not admit at best. It takes the steps in the scheduler's order. */
  explain(claim: Claim, needs: Needs): Obstacle {
    const { name } = this.offer.pool;
    const largest = this.#tooSmall(needs);
    const plain = largest && this.#matches(claim, "best")(largest.node.candidate);
    const known = plain && shortageAmong([largest.node], largest.request, name);
    if (known) return known;

    const matching = this.offer.candidates.filter(this.#matches(claim, "best"));
    if (matching.length === 0) return this.#mismatch(claim);
    if (!matching.some((each) => this.offer.hasImageFor(each))) {
      return { cause: "class", key: ARCH, reason: `${name} has only AMIs for ${this.offer.architecture}` };
    }
    const sized = matching.map((candidate) => ({ candidate, room: this.rooms.of(candidate, "best") }));
    const bootable = sized.filter(({ candidate }) => this.offer.hasImageFor(candidate));
    const withRoom = bootable.filter(({ room }) => this.#hasRoom(room, needs, "best"));
    const resources = new Set([...needs.requests.keys(), ...bootable.flatMap(({ room }) => [...room.free.keys()])]);
    const requests = new Map(
      [...resources].filter(this.isCounted).map((each) => [each, needs.requests.get(each) ?? 0]),
    );
    const shortage = withRoom.length === 0 && shortageAmong(bootable, requests, name);
    if (shortage) return shortage;

    const within = withRoom.filter(({ room }) => !room.exceededLimit);
    if (within.length === 0) {
      const limit = withRoom[0]?.room.exceededLimit;
      return { cause: "size", reason: `each type in ${name} that is large enough exceeds its limit for ${limit}` };
    }
    const [taken, ...others] = within.map(({ room }) => takenPort(needs, room));
    if (taken && others.every(Boolean)) {
      return { cause: "size", path: taken.path, reason: `a DaemonSet holds the host port ${taken.port} in ${name}` };
    }
    const {
      key,
      minValues,
      left = [],
    } = this.#unmetMinimum([...this.#roomy(claim, needs, "best")], claim, "best") ?? {};
    const leaves = left.length > 0 ? `only ${listed(left)}` : "none";
    return {
      cause: "size",
      key,
      reason: `${name} has minValues ${minValues} for ${key}, and these pods leave ${leaves}`,
    };
  }

  #largestIn(resource: string): Sized | undefined {
    if (!this.#largest.has(resource)) {
      const bootable = this.offer.candidates.filter((each) => this.offer.hasImageFor(each));
      const sized = bootable.map((candidate) => ({ candidate, room: this.rooms.of(candidate, "best") }));
      this.#largest.set(resource, sized.length > 0 ? withMost(sized, resource) : undefined);
    }
    return this.#largest.get(resource);
  }

  /** Settles a pod that is too large for the whole pool without a look at each type. */
  #tooSmall({ requests }: Needs): { node: Sized; request: Amounts } | undefined {
    for (const [resource, amount] of requests) {
      if (!this.isCounted(resource)) continue;
      const node = this.#largestIn(resource);
      if (node && amount > (node.room.free.get(resource) ?? 0)) return { node, request: new Map([[resource, amount]]) };
    }
    return undefined;
  }

  #matches(claim: Claim, outlook: Outlook): (candidate: Candidate) => boolean {
    return meets(claim, (shape) => canBeBought(shape, claim, outlook));
  }

  #hasRoom({ free }: Room, { requests }: Needs, outlook: Outlook): boolean {
    const counts = (resource: string): boolean => outlook === "worst" || this.isCounted(resource);
    for (const [resource, amount] of requests) if (amount > (free.get(resource) ?? 0) && counts(resource)) return false;
    for (const [resource, amount] of free) if (amount < 0 && counts(resource)) return false;
    return true;
  }

  *#roomy(claim: Claim, needs: Needs, outlook: Outlook): Generator<Candidate> {
    const matches = this.#matches(claim, outlook);
    for (const candidate of this.offer.candidates) {
      if (!matches(candidate)) continue;
      const room = this.rooms.of(candidate, outlook);
      if (!room.exceededLimit && this.#hasRoom(room, needs, outlook) && !takenPort(needs, room)) yield candidate;
    }
  }

  #unmetMinimum(
    candidates: readonly Candidate[],
    claim: Claim,
    outlook: Outlook,
  ): { key: string; minValues: number; left: string[] } | undefined {
    const countsAll = lacks(this.offer.release, "minValuesOfAllowedOnly");
    for (const { key, minValues } of this.#minimums) {
      const wanted = claim.get(key) ?? ANY;
      const offered = candidates.map((candidate) => valuesFor(candidate, key));
      // No type has a custom label. Where it has one that the input does not show, the pool's list stands in.
      const isHidden = this.offer.knows(key) && offered.includes(undefined);
      if (isHidden && outlook === "best" && (countsAll || wanted.isComplement)) continue;
      const values = isHidden && !wanted.isComplement ? wanted.names : offered.flatMap((each) => each ?? []);
      const left = [...new Set(values)].filter((value) => countsAll || allows(wanted, value));
      // A reservation that is not known may not be there.
      const isGuess = outlook === "worst" && candidates.some(({ shape }) => shape.mayBeReserved);
      const sure = isGuess && key === CAPACITY_TYPE_LABEL ? left.filter((value) => value !== "reserved") : left;
      if (sure.length < minValues) return { key, minValues, left };
    }
    return undefined;
  }

  #mismatch(claim: Claim): Obstacle {
    const { candidates, pool } = this.offer;
    const ofType = meets(new Map([...claim].filter(([key]) => isAboutType({ key }))));
    const shape = candidates.find(ofType)?.shape;
    if (!shape) return { cause: "size", reason: `their selectors match none of the types in ${pool.name}` };
    const key = clashingKey(shape.labels, claim);
    const reason = key
      ? `the node class of ${pool.name} gives no node the ${key} that they need`
      : `the node class of ${pool.name} has no capacity of that type in that zone`;
    return { cause: "class", key, reason };
  }
}
