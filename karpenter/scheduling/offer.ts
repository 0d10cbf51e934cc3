// The nodes that one pool can launch, and the room that each leaves for a workload.
import { allocatable, type NodeSettings } from "./allocatable.ts";
import { added, amounts, covers, NOTHING, type Amounts } from "./amounts.ts";
import { strangersIn } from "./certainty.ts";
import { agreesWith, constraint, isAboutType, typesAllowedBy, type Constraint } from "./constraints.ts";
import type { InstanceType, Labels } from "./instance-types.ts";
import { ARCH, AUTO_MODE_GROUP, label, OS } from "./labels.ts";
import type { Needs } from "./needs.ts";
import { domainOf, type Pool } from "./pool.ts";

export interface Room {
  readonly pool: string;
  readonly type: InstanceType;
  /** After overheads and DaemonSets. */
  readonly free: Amounts;
  readonly daemons: Amounts;
}

type Prospect =
  | { readonly kind: "ruled-out" }
  /** It rests on a placeholder, or the pool has no known type. */
  | { readonly kind: "unknown" }
  /** The types that the selectors leave, less each that another outdoes in every resource. */
  | {
      readonly kind: "sized";
      readonly rooms: readonly Room[];
      /** Types that the table lacks are named as well. */
      readonly mayBeMore: boolean;
    };

const AUTO_MODE_FLOOR = [
  constraint(label("cpu"), "Gt", ["1"]),
  constraint(label("size"), "NotIn", ["nano", "micro", "small"]),
];

function largestOf(rooms: readonly Room[]): Room[] {
  const kept: Room[] = [];
  for (const room of rooms.toSorted((left, right) => right.free.memory - left.free.memory)) {
    if (!kept.some(({ free }) => covers(free, room.free))) kept.push(room);
  }
  return kept;
}

export class Offer {
  /** Those of the pool's types that the image and the provider can run. */
  readonly types: readonly InstanceType[];
  /** The labels that every node has without the pool's saying so. */
  readonly #implied: Labels;
  readonly #prospects = new Map<string, Prospect>();
  readonly #largest = new Map<string, readonly Room[]>();
  #rooms?: readonly Room[];

  constructor(
    readonly pool: Pool,
    private readonly settings: NodeSettings,
    private readonly daemonSets: readonly Needs[],
  ) {
    const { family } = settings;
    const isAutoMode = pool.provider === "auto-mode";
    const architecture = family === "Windows" ? "amd64" : settings.architecture;
    const limits = architecture ? [constraint(ARCH, "In", [architecture])] : isAutoMode ? AUTO_MODE_FLOOR : [];
    this.types = typesAllowedBy(limits, pool.types);
    this.#implied = new Map([
      ...(family || isAutoMode ? [[OS, family === "Windows" ? "windows" : "linux"] as const] : []),
      ...(isAutoMode ? [[`${AUTO_MODE_GROUP}/compute-type`, "auto"] as const] : []),
    ]);
  }

  prospectFor(needs: Needs): Prospect {
    const prospect = this.#prospects.get(needs.selection) ?? this.#weigh(needs);
    this.#prospects.set(needs.selection, prospect);
    return prospect;
  }

  #alternatives(needs: Needs): Constraint[][] {
    return needs.alternatives(domainOf(this.pool.provider)).filter((each) => agreesWith(each, this.#implied));
  }

  #typesFor(alternatives: readonly Constraint[][]): Set<InstanceType> {
    return new Set(alternatives.flatMap((each) => typesAllowedBy(each, this.types)));
  }

  #weigh(needs: Needs): Prospect {
    const isOut = needs.isRuledOutBy(this.pool);
    if (isOut !== false) return { kind: isOut ? "ruled-out" : "unknown" };
    const alternatives = this.#alternatives(needs).map((each) => each.filter(isAboutType));
    if (alternatives.length === 0) return { kind: "ruled-out" };
    // A pool with no type is at fault by itself.
    if (this.types.length === 0) return { kind: "unknown" };
    const mayBeMore = alternatives.some((each) => strangersIn([...this.pool.constraints, ...each]).length > 0);

    const key = JSON.stringify(
      alternatives.map((each) => each.map(({ key, operator, values }) => [key, operator, values])),
    );
    if (!this.#largest.has(key)) {
      const types = this.#typesFor(alternatives);
      this.#largest.set(key, largestOf((this.#rooms ??= this.#allRooms()).filter(({ type }) => types.has(type))));
    }
    return { kind: "sized", rooms: this.#largest.get(key) ?? [], mayBeMore };
  }

  #allRooms(): Room[] {
    // With no node class at hand, a DaemonSet for Windows must not count against what are probably Linux nodes.
    const system = new Map([[OS, this.#implied.get(OS) ?? "linux"]]);
    let everywhere = NOTHING;
    const selective: { requests: Amounts; types: Set<InstanceType> }[] = [];
    for (const needs of this.daemonSets) {
      if (!needs.isExact || needs.isRuledOutBy(this.pool) !== false) continue;
      const types = this.#typesFor(this.#alternatives(needs).filter((each) => agreesWith(each, system)));
      if (types.size === this.types.length) everywhere = added(everywhere, needs.requests);
      else selective.push({ requests: needs.requests, types });
    }
    return this.types.map((type) => {
      const daemons = selective.reduce(
        (sum, { requests, types }) => (types.has(type) ? added(sum, requests) : sum),
        everywhere,
      );
      const whole = allocatable(type, this.settings);
      const free = amounts((resource) => Math.max(0, whole[resource] - daemons[resource]));
      return { pool: this.pool.name, type, daemons, free };
    });
  }
}
