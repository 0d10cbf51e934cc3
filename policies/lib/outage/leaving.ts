// The nodes that should be gone by now, and what holds each.
import { entryOf, isList, type DataMap } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import {
  blockersOf,
  budgetFinder,
  type Blocker,
  type PodBudget,
  type RunningPod,
} from "../../../karpenter/disruption/blockers.ts";
import { conditionOf, describeAge, hasLasted } from "../../../karpenter/status/conditions.ts";
import { disruptionBudget, node as nodeKind, nodeClaimV1, pod as podKind } from "../../resources/index.ts";
import { textAt } from "../objects/reading.ts";
import type { Dump } from "./dump.ts";
import { podBudgetOf, runningPodOf, type WithObject } from "./evictions.ts";
import { conditionsOf, isDeleting, nameIn, poolNameOf, timeAt } from "./reading.ts";

/** In minutes. An ordinary drain is over well before. */
const PATIENCE = 15;

/** In minutes. A budget is used up for a moment after each eviction, which is a drain that makes progress. */
const BUDGET_PATIENCE = 5;

export interface LeavingNode {
  readonly node?: DataMap;
  readonly claim?: DataMap;
  readonly pool?: string;
  /** Its name, and since when it should go. */
  readonly label: string;
  readonly pods: readonly WithObject<RunningPod>[];
  readonly blockers: readonly Blocker<WithObject<RunningPod>, WithObject<PodBudget>>[];
  /** A budget holds a pod for the moment, and has let others go lately. */
  readonly isPaced?: boolean;
}

const podsByNode = memoized((dump: Dump) => groupBy(dump.all(podKind), ({ spec }) => textAt(spec, "nodeName")));
const budgetsIn = memoized((dump: Dump) => budgetFinder(dump.all(disruptionBudget).map(podBudgetOf)));

function occupantsOf(
  name: string,
  step: "choice" | "drain",
  dump: Dump,
): Pick<LeavingNode, "pods" | "blockers" | "isPaced"> {
  const pods = (podsByNode(dump).get(name) ?? []).map(runningPodOf);
  const blockers = blockersOf(pods, { step, budgetsOf: budgetsIn(dump), now: dump.now, release: dump.cluster });
  const isLasting = ({ object }: WithObject<PodBudget>): boolean => {
    const since = conditionOf(conditionsOf(object), "DisruptionAllowed")?.since;
    return since === undefined || hasLasted(BUDGET_PATIENCE, since, dump.now);
  };
  const lasting = blockers.filter((each) => each.kind !== "budget" || isLasting(each.budget));
  return { pods, blockers: lasting, isPaced: lasting.length < blockers.length };
}

function isKarpenters({ metadata }: DataMap): boolean {
  const finalizers = entryOf(metadata, "finalizers");
  return isList(finalizers) && finalizers.includes("karpenter.sh/termination");
}

export const drainingIn = memoized((dump: Dump): LeavingNode[] => {
  const claims = groupBy(dump.all(nodeClaimV1), ({ status }) => textAt(status, "nodeName"));
  return dump.all(nodeKind).flatMap((node) => {
    const [name, since] = [nameIn(node), timeAt(node.metadata, "deletionTimestamp")];
    if (!isKarpenters(node) || !hasLasted(PATIENCE, since, dump.now)) return [];
    const [claim] = claims.get(name) ?? [];
    const deadline = textAt(claim?.metadata, "annotations", "karpenter.sh/nodeclaim-termination-timestamp");
    const label = `${name} (deleted ${describeAge(since, dump.now)} ago${deadline ? `, to be forced at ${deadline}` : ""})`;
    return { node, claim, pool: poolNameOf(node), label, ...occupantsOf(name, "drain", dump) };
  });
});

export const driftedIn = memoized((dump: Dump): LeavingNode[] =>
  dump.all(nodeClaimV1).flatMap((claim) => {
    const [name, drifted] = [textAt(claim.status, "nodeName"), conditionOf(conditionsOf(claim), "Drifted")];
    if (!name || drifted?.status !== "True" || !hasLasted(PATIENCE, drifted.since, dump.now)) return [];
    const node = dump.named(nodeKind.kind, name);
    if (isDeleting(claim) || (node && isDeleting(node))) return [];
    const label = `${name} (${drifted.reason || "drifted"} for ${describeAge(drifted.since, dump.now)})`;
    // With a deadline for the drain, Karpenter starts to replace the node whatever its pods say.
    const hasDeadline = entryOf(claim.spec, "terminationGracePeriod") !== undefined;
    return {
      node,
      claim,
      pool: poolNameOf(claim),
      label,
      ...(hasDeadline ? { pods: [], blockers: [] } : occupantsOf(name, "choice", dump)),
    };
  }),
);
