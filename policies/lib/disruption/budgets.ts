// What every engine can tell about disruption budgets. budget-calendar.ts works out the rest, for the checker.
import {
  all,
  any,
  choose,
  either,
  hours,
  not,
  number,
  only,
  seq,
  whole,
  type Cluster,
  type Condition,
  type Numeric,
  type PatternLike,
} from "../../../codegen/dsl/index.ts";
import {
  limitsRepairByDefault,
  NO_NODES,
  REASONS,
  REPAIR,
  type Reason,
} from "../../../karpenter/disruption/budgets.ts";
import { BUDGET_SCHEDULE } from "../../resources/formats.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1, type ItemOf, type NodePool } from "../../resources/index.ts";
import { numeralAbove } from "../patterns/numbers.ts";
import { cronLine, isUnparsableSchedule, namesImpossibleDate } from "./cron-patterns.ts";
import { isPermanentlyProtected } from "./do-not-disrupt.ts";

export const poolWithBudgets = only(nodePool, nodePoolV1, nodePoolV1beta1);
export const BUDGETS_SOURCE = "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodepool.go";

type Budget = ItemOf<NodePool["disruption"]["budgets"]>;

const ONE = /[0-9]+/;
const ANY = /[*?]/;
const ONE_WEEKDAY = /[0-6]|[A-Za-z]{3}/;
const HOURLY = either(whole("@hourly"), cronLine(/[0-9]+|\*/, ANY, ANY, ANY, ANY));
const DAILY = either(/^@(?:daily|midnight)$/, cronLine(ONE, ONE, ANY, ANY, /[*?]|0-6|sun-sat/i));
const WEEKLY = either(whole("@weekly"), cronLine(ONE, ONE, ANY, ANY, ONE_WEEKDAY));

export function isZero({ nodes }: Budget): Condition {
  return nodes.matches(NO_NODES);
}

/** An empty list of reasons covers none. */
export function covers({ reasons }: Budget, reason: Reason, byDefault = reason !== REPAIR): Condition {
  return any(
    byDefault && reasons.isAbsent(),
    reasons.some((listed) => listed.equals(reason)),
  );
}

/** It has no schedule, or a plain one whose window lasts until the next begins. */
export function isAlwaysActive({ schedule, duration }: Budget): Condition {
  const lasts = (period: PatternLike, periodHours: number): Condition =>
    all(duration.matches(seq(/^/, numeralAbove(periodHours - 1), "h")), schedule.matches(period));
  return any(all(schedule.isAbsent(), duration.isAbsent()), lasts(HOURLY, 1), lasts(DAILY, 24), lasts(WEEKLY, 168));
}

export function isBlockedForGood({ disruption }: NodePool, reason: Reason, byDefault?: boolean): Condition {
  return disruption.budgets
    .some((budget) => all(isZero(budget), covers(budget, reason, byDefault), isAlwaysActive(budget)))
    .named(`${reason.toLowerCase()}_always_blocked`);
}

/** A budget that allows some nodes, but only for reasons that another always blocks. */
export function hasOverriddenBudget(pool: NodePool, cluster: Cluster): Condition {
  return pool.disruption.budgets.some((budget) =>
    all(
      budget.nodes.matches(/[1-9]/),
      any(budget.reasons.isAbsent(), budget.reasons.hasMembers()),
      ...REASONS.map((reason) => any(not(covers(budget, reason)), isBlockedForGood(pool, reason))),
      any(not(covers(budget, REPAIR)), isBlockedForGood(pool, REPAIR, limitsRepairByDefault(cluster))),
    ).at(budget),
  );
}

/** The CRD refuses a schedule of too few words, which is reported with the other faults of structure. */
export function hasUnusableSchedule({ disruption }: NodePool, isUnparsable = isUnparsableSchedule): Condition {
  return disruption.budgets.some(({ schedule }) =>
    all(schedule.matches(BUDGET_SCHEDULE.pattern), any(isUnparsable(schedule), namesImpossibleDate(schedule))).at(
      schedule,
    ),
  );
}

/** Its policy lets it, whatever its budgets say. */
export function mayConsolidateBusyNodes({ disruption, replicas }: NodePool): Condition {
  const { consolidationPolicy, consolidateAfter } = disruption;
  return not(any(consolidationPolicy.equals("WhenEmpty"), consolidateAfter.equals("Never"), replicas.isPresent()));
}

/** Otherwise something else already stops all voluntary disruption, and a gap between budgets lets nothing through. */
export function dependsOnBudgets(pool: NodePool): Condition {
  return not(any(isPermanentlyProtected(pool.nodeAnnotations), hasUnusableSchedule(pool).named("unusable_schedule")));
}

const WEEK = hours(168);

/** The most windows that can open in a week, for the schedules whose shape shows it. */
const MOST_STARTS: readonly (readonly [PatternLike, number])[] = [
  [either(/^@(?:weekly|monthly|yearly|annually)$/, cronLine(ONE, ONE, ANY, /\S+/, ONE_WEEKDAY)), 1],
  [cronLine(ONE, ONE, ANY, /\S+/, seq(ONE_WEEKDAY, ",", ONE_WEEKDAY)), 2],
  [cronLine(ONE, ONE, ANY, /\S+/, /1-5|mon-fri/i), 5],
  [either(/^@(?:daily|midnight)$/, cronLine(ONE, ONE, /\S+/, /\S+/, /\S+/)), 7],
  [either(whole("@hourly"), cronLine(ONE, /\S+/, /\S+/, /\S+/, /\S+/)), 168],
];

function mostTimeActive({ schedule, duration }: Budget): Numeric {
  const starts = MOST_STARTS.reduceRight(
    (otherwise, [pattern, count]) => choose(schedule.matches(pattern), number(count), otherwise),
    number(168 * 60),
  );
  return duration.asDuration().orElse(WEEK).times(starts);
}

/** The windows for the reason, laid end to end, are shorter than a week. */
function isUncappedAtTimes({ disruption }: NodePool, reason: Reason): Condition {
  return disruption.budgets.sum(mostTimeActive, (budget) => covers(budget, reason)).lessThan(WEEK);
}

export function hasPlainGap(pool: NodePool): Condition {
  return any(
    isUncappedAtTimes(pool, "Drifted"),
    all(mayConsolidateBusyNodes(pool), isUncappedAtTimes(pool, "Underutilized")),
  );
}

export function neverExpires({ resource }: NodePool): Condition {
  const { expireAfter } = resource.as(nodePoolV1).spec.template.spec;
  return expireAfter.equals("Never").at(expireAfter);
}
