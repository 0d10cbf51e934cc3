// The state of each node class and pool in a dump, for the rules and for `pools`.
import type { DataMap } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import type { Problem } from "../../../karpenter/problem.ts";
import { strangersIn } from "../../../karpenter/scheduling/certainty.ts";
import type { Offer } from "../../../karpenter/scheduling/offer.ts";
import { outsideCauseOf } from "../../../karpenter/status/blame.ts";
import { conditionOf, hasLasted, quoted, sentences } from "../../../karpenter/status/conditions.ts";
import { limitReached } from "../../../karpenter/status/limits.ts";
import type { LivePool } from "../../../karpenter/status/pending.ts";
import { whyClassIsNotReady, whyPoolIsNotReady, type PoolProblem } from "../../../karpenter/status/readiness.ts";
import { nodeClaimV1, nodePoolV1 } from "../../resources/index.ts";
import { readAmounts } from "../instance-types/inputs.ts";
import { entriesOf, mapsIn, valueAt } from "../objects/reading.ts";
import { sharedFleet } from "../scheduling/model/fleet.ts";
import { claimsByPool, stallIn } from "./claims.ts";
import type { Dump } from "./dump.ts";
import { conditionsOf, nameIn } from "./reading.ts";

/** In minutes. An older failure says little about the next launch. */
const RECENT = 15;

interface PoolState extends LivePool {
  readonly problems: readonly PoolProblem[];
}

export function classProblems(nodeClass: DataMap, { now }: Dump): Problem[] {
  const fields = entriesOf(nodeClass.spec).map(([field]) => field);
  return whyClassIsNotReady(conditionsOf(nodeClass), fields, now);
}

export function classOfPool(pool: DataMap, dump: Dump): DataMap | undefined {
  return dump.classOf(valueAt(pool.spec, "template", "spec"));
}

/** Karpenter deletes a claim at once when EC2 has no capacity, so only its event is left. A claim is named after its pool. */
const failuresByPool = memoized(({ events, now }: Dump) =>
  groupBy(
    events.filter(
      ({ about, reason, at }) =>
        about.kind === nodeClaimV1.kind && reason === "InsufficientCapacityError" && !hasLasted(RECENT, at, now),
    ),
    ({ about }) => about.name.replace(/-[^-]*$/, ""),
  ),
);

const withoutStop = (text: string): string => text.replace(/\.$/, "");

function troubleOf(pool: DataMap, dump: Dump): string | undefined {
  for (const claim of claimsByPool(dump).get(nameIn(pool)) ?? []) {
    const stall = stallIn(claim, dump);
    if (stall) return withoutStop(`its NodeClaim ${nameIn(claim)} is stuck. ${stall.said}`);
  }
  const failure = failuresByPool(dump).get(nameIn(pool))?.at(-1);
  if (failure) return withoutStop(sentences(`a launch failed: ${quoted(failure.message)}.`, outsideCauseOf(failure)));
  const isFailing = conditionOf(conditionsOf(pool), "NodeRegistrationHealthy")?.status === "False";
  return isFailing ? "its last nodes did not join" : undefined;
}

function stateOf(pool: DataMap, offer: Offer, dump: Dump): PoolState {
  const ownClass = classOfPool(pool, dump);
  const [ofClass] = ownClass ? classProblems(ownClass, dump) : [];
  const problems = whyPoolIsNotReady(conditionsOf(pool), ofClass ? "broken" : ownClass ? "ready" : "missing", dump.now);
  const own = problems.find(({ isEcho }) => !isEcho);
  const unready = own?.message ?? (ownClass && ofClass && `in its node class ${nameIn(ownClass)}, ${ofClass.message}`);
  const { limits, constraints, isStatic } = offer.pool;
  const usage = { limits, used: readAmounts(valueAt(pool.status, "resources")) };
  const isInUse = !isStatic && limits.size > 0 && [...usage.used.values()].some((amount) => amount > 0);
  // A type that the table lacks may be smaller than all that it has.
  const types = isInUse && strangersIn(constraints).length === 0 ? offer.types : [];
  const fullOf = isInUse ? limitReached(usage, types, dump.cluster) : undefined;
  return { offer, usage, problems, fullOf, unready: unready && withoutStop(unready), trouble: troubleOf(pool, dump) };
}

/** The v1 pools, which are those whose status is read. */
export const poolStates = memoized((dump: Dump): ReadonlyMap<DataMap, PoolState> => {
  const { offers } = sharedFleet(dump.near, dump.cluster);
  return new Map(
    mapsIn(dump.near.pools).flatMap((pool, index) =>
      pool.apiVersion === nodePoolV1.apiVersion ? [[pool, stateOf(pool, offers[index] as Offer, dump)] as const] : [],
    ),
  );
});
