// How fast a pool's nodes go, which they are, and what stands in the way.
import type { DataMap } from "../../codegen/ir/data.ts";
import { groupBy } from "../../codegen/ir/group-by.ts";
import { touchesNodes } from "../../karpenter/disruption/effects.ts";
import { disruptionOf } from "../../karpenter/disruption/mechanisms.ts";
import { AT_ONCE, speedOfDrift, type Speed } from "../../karpenter/disruption/pace.ts";
import { requirementsIn } from "../../karpenter/disruption/pool-edits.ts";
import { meetsRequirements } from "../../karpenter/disruption/requirement-drift.ts";
import { requirementsOf } from "../../karpenter/scheduling/requirements.ts";
import { DO_NOT_DISRUPT } from "../../policies/lib/disruption/do-not-disrupt.ts";
import { poolOf } from "../../policies/lib/instance-types/pool.ts";
import { numberAt, textAt } from "../../policies/lib/objects/reading.ts";
import { nameOf } from "../check/finding.ts";
import type { Member } from "../clusters/group.ts";
import { disruptionSettingsOf } from "../pools/disruption.ts";
import { graceOfClaim, outcomeOf, Protections, type Grace } from "./holds.ts";
import type { Pair } from "./pairing.ts";
import type { Fate } from "./pools.ts";
import type { Hold, PoolDiff } from "./report.ts";
import type { Running, RunningNode } from "./running.ts";
import type { Sides } from "./side.ts";
import { Tenancy } from "./tenancy.ts";

function graceOfPool({ source: { object } }: Member): Grace {
  const { grace } = disruptionSettingsOf(object, null);
  if (typeof grace !== "number") return grace;
  return textAt(object.spec, "template", "spec", "terminationGracePeriod") ?? `${grace / 3600}h`;
}

const isProtected = ({ node, claim }: RunningNode): boolean =>
  textAt((node ?? claim)?.metadata, "annotations", DO_NOT_DISRUPT) === "true";

export class Paces {
  private readonly written: Protections;
  private readonly dumped: Protections;
  private tenants: { readonly tenancy: Tenancy; readonly protections: ReadonlyMap<Member, string> } | undefined;

  constructor(
    private readonly sides: Sides,
    private readonly running: Running,
    private readonly workloads: readonly Pair[],
  ) {
    // The new PDBs and workloads are applied together with the pools.

    this.written = new Protections(sides.now.gathered.clusters.members);
    this.dumped = new Protections(running.objects);
  }

  /** The protected workloads that the old pool may run, each with its protection. */
  private protectedOn(pool: Member): [Member, string][] {
    const { old } = this.sides;
    if (!this.tenants) {
      const protections = new Map<Member, string>();
      for (const { before, after } of this.workloads) {
        // An old side that is a dump has pods that no manifest has.
        const current = after ?? (before?.rendered && !before.source.renderedFrom ? before : undefined);
        if (!before || !current) continue;
        const release = old.gathered.releasesOf(before);
        const protection = this.written.of(current, release) ?? this.dumped.of(current, release);
        if (protection) protections.set(before, protection);
      }
      this.tenants = { protections, tenancy: new Tenancy(old, [...protections.keys()]) };
    }
    const { tenancy, protections } = this.tenants;
    return tenancy.on(pool).map((member) => [member, protections.get(member) ?? ""]);
  }

  private speedOf(before: Member, after: Member, { stopsLaunching }: Fate, nodes: readonly RunningNode[]): Speed {
    const { object } = after;
    const settings = disruptionSettingsOf(object, null);
    // What a template leaves out may be the budgets.
    const isHidden = after.partial && !settings.setsBudgets;
    return speedOfDrift({
      disruption: disruptionOf(
        isHidden ? { ...settings, budgets: "unknown" } : settings,
        this.sides.now.gathered.releasesOf(after),
      ),
      nodesAreProtected:
        nodes.length > 0 ? nodes.every(isProtected) : disruptionSettingsOf(before.object, null).doNotDisrupt === true,
      lacksNodeClass: stopsLaunching,
      replicas: numberAt(object.spec, "replicas"),
      nodeLimit: poolOf(object).limits.get("nodes"),
      size: nodes.length || undefined,
    });
  }

  private holdsOf(before: Member, { after }: Fate, isForced: boolean, nodes: readonly RunningNode[]): Hold[] {
    const { old } = this.sides;
    const release = old.gathered.releasesOf(before);
    const poolGrace = graceOfPool(before);
    const gainsGrace = after !== undefined && Boolean(graceOfPool(after));
    const graceOf = ({ claim }: RunningNode): Grace => (claim ? graceOfClaim(claim) : poolGrace);
    const holdOf = (object: DataMap, protection: string | undefined, grace: Grace, names: string[] = []): Hold[] =>
      protection
        ? [{ resource: nameOf(object), nodes: names, ...outcomeOf(protection, grace, isForced, gainsGrace) }]
        : [];

    const ofNodes = (isForced ? [] : nodes.filter(isProtected)).map(({ name, node, claim }): Hold => {
      const message = "It has do-not-disrupt, so it is not replaced.";
      return { resource: nameOf((node ?? claim) as DataMap), outcome: "blocks", nodes: [name], message };
    });
    const drained = nodes.filter((node) => isForced || !isProtected(node));
    if (nodes.some(({ pods }) => pods.length > 0)) {
      const ofPods = drained.flatMap((node) =>
        node.pods.flatMap((object) => {
          const pod = { object, branches: before.branches };
          return holdOf(object, this.dumped.of(pod, release) ?? this.written.of(pod, release), graceOf(node), [
            node.name,
          ]);
        }),
      );
      return [...ofNodes, ...ofPods];
    }
    const graces = nodes.length > 0 ? [...groupBy(drained, graceOf).keys()] : [poolGrace];
    const ofWorkloads = this.protectedOn(before).flatMap(([{ source, object }, protection]) =>
      graces.flatMap((grace) => holdOf(source.standsFor?.object ?? object, protection, grace)),
    );
    return [...ofNodes, ...ofWorkloads];
  }

  of(fate: Fate): Pick<PoolDiff, "pace" | "nodes"> {
    const { before, after } = fate;
    const all = before ? this.running.nodesOf(before) : [];
    const causes = fate.causes.filter(({ effect }) => touchesNodes(effect));
    const drifting = causes.filter(({ skipsBudgets }) => !skipsBudgets);
    let affected = causes.length > 0 ? all : [];
    if (after && causes.length > 0 && causes.every(({ isOfRequirements }) => isOfRequirements)) {
      const requirements = requirementsOf(requirementsIn(poolOf(after.source.object)));
      affected = all.filter(({ labels }) => !meetsRequirements(labels, requirements));
    }
    const nodes = all.length > 0 ? { total: all.length, affected: affected.map(({ name }) => name) } : null;
    const isDeleted = causes.some(({ effect }) => effect === "deletes-all");
    if (!before || causes.length === 0 || (!after && !isDeleted) || nodes?.affected.length === 0)
      return { pace: null, nodes };
    const isForced = !after || isDeleted || drifting.length === 0;
    const speed = isForced ? AT_ONCE : this.speedOf(before, after, fate, all);
    return {
      pace: { ...speed, holds: speed.state === "never" ? [] : this.holdsOf(before, fate, isForced, affected) },
      nodes,
    };
  }
}
