// All the pools of one cluster, with what changes their nodes. `check` and `pools` both ask it.
import { has } from "../releases/versions.ts";
import { DEVICES } from "./allocatable.ts";
import { DISK } from "./amounts.ts";
import type { Obstacle } from "./obstacles.ts";
import type { Offer } from "./offer.ts";
import type { Pod } from "./pod.ts";
import { reachOfDaemon, Rooms, type Overlay } from "./room.ts";
import { Sizing } from "./sizing.ts";
import { domainsIn } from "./topology.ts";
import { verdictOf, type Setting, type Verdict } from "./verdict.ts";

export interface Surroundings {
  readonly daemons: readonly Pod[];
  readonly overlays: readonly Overlay[];
  /** Whether these are all the overlays. With `some`, one that is not among them is known to be there. */
  readonly overlaysKnown: "all" | "perhaps" | "some";
}

/** The provider counts these too. The table lacks them, and has `pod-eni` only for the types that one release knew. */
const BEYOND_TABLE = ["habana.ai/gaudi", "vpc.amazonaws.com/pod-eni", "vpc.amazonaws.com/PrivateIPv4Address"];

export class Fleet {
  readonly #settings = new Map<Offer, Setting>();
  readonly #domains = new Map<string, ReadonlyMap<Offer, readonly string[]>>();

  constructor(
    readonly offers: readonly Offer[],
    { daemons, overlays, overlaysKnown }: Surroundings,
  ) {
    const overlaid = new Set(overlays.flatMap(({ capacity }) => [...capacity.keys()]));
    const isCounted = (resource: string): boolean => {
      if (["cpu", "memory", DISK, "pods"].includes(resource)) return true;
      if (overlaysKnown === "some" || BEYOND_TABLE.includes(resource)) return false;
      return overlaysKnown === "all" || DEVICES.includes(resource) || overlaid.has(resource);
    };
    const merged = new Map<string, readonly string[]>();
    const domainsOf = (key: string): readonly string[] => {
      if (!merged.has(key)) merged.set(key, [...new Set([...this.domainsByPool(key).values()].flat())]);
      return merged.get(key) ?? [];
    };
    for (const offer of offers) {
      const rooms = new Rooms(offer, daemons, has(offer.release, "nodeOverlays") ? overlays : []);
      this.#settings.set(offer, { offer, sizing: new Sizing(offer, rooms, isCounted), domainsOf });
    }
  }

  verdict(pod: Pod, offer: Offer): Verdict {
    return verdictOf(pod, this.#settings.get(offer) as Setting);
  }

  /** The obstacle in each pool, if there is one in all. */
  obstacles(pod: Pod): Obstacle[] | undefined {
    const refusals: (() => Obstacle)[] = [];
    for (const offer of this.offers) {
      const verdict = this.verdict(pod, offer);
      if (verdict.answer !== "cannot") return undefined;
      refusals.push(verdict.why);
    }
    return refusals.map((why) => why());
  }

  /** Whether Karpenter expects a DaemonSet's pod on some node of the pool. */
  hosts(daemon: Pod, offer: Offer): "surely" | "maybe" | false {
    const reach = offer.candidates.map(reachOfDaemon(daemon, offer));
    return reach.includes("surely") ? "surely" : reach.includes("maybe") && "maybe";
  }

  /** Only the pools that launch nodes for pods give domains. */
  domainsByPool(key: string): ReadonlyMap<Offer, readonly string[]> {
    const known =
      this.#domains.get(key) ??
      new Map(
        this.offers
          .filter(({ pool, refusal }) => !pool.isStatic && !refusal)
          .map((offer) => [offer, domainsIn(offer, key)]),
      );
    this.#domains.set(key, known);
    return known;
  }
}
