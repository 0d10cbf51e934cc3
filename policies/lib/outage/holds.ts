// Turns what holds each node round: for each pod, budget, node or pool, the line that holds nodes, and which.
import type { Detail } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { DO_NOT_DISRUPT } from "../../../karpenter/disruption/blockers.ts";
import { NO_NODES } from "../../../karpenter/disruption/budgets.ts";
import { listed } from "../../../karpenter/problem.ts";
import { nodePoolV1 } from "../../resources/index.ts";
import { mapsIn, textAt, valueAt } from "../objects/reading.ts";
import type { Diagnose, Dump } from "./dump.ts";
import { drainingIn, driftedIn, type LeavingNode } from "./leaving.ts";
import { fullName, nameIn } from "./reading.ts";

interface Hold {
  readonly holder: DataMap;
  readonly path: Path;
  /** The same for all the holds of one holder. */
  readonly why: string;
  readonly held: string;
  /** That of the node. */
  readonly pool?: string;
}

const ANNOTATION = ["metadata", "annotations", DO_NOT_DISRUPT];

function holdsByPods({ label, pool, blockers }: LeavingNode): Hold[] {
  // A budget that has several pods on the node holds it once.
  const distinct = [...groupBy(blockers, (each) => (each.kind === "budget" ? each.budget : each.pod)).values()];
  return distinct
    .flatMap((group) => group.slice(0, 1))
    .map((blocker): Hold => {
      const { object: pod } = blocker.pod;
      if (blocker.kind === "do-not-disrupt") {
        return { holder: pod, path: ANNOTATION, why: "This pod has do-not-disrupt.", held: label, pool };
      }
      if (blocker.kind === "several-budgets") {
        const names = listed(blocker.budgets.map(({ object }) => fullName(object)));
        const why = `Kubernetes evicts no pod that several PodDisruptionBudgets select, and these do: ${names}.`;
        return { holder: pod, path: ["metadata", "labels"], why, held: label, pool };
      }
      const { object: holder, currentHealthy, desiredHealthy } = blocker.budget;
      const field = entryOf(holder.spec, "maxUnavailable") === undefined ? "minAvailable" : "maxUnavailable";
      const expected = entryOf(holder.status, "expectedPods") ?? currentHealthy;
      const why = `This budget allows no eviction: ${currentHealthy} of ${String(expected)} pods are healthy, and it needs ${desiredHealthy}.`;
      return { holder, path: ["spec", field], why, held: `${label} through the pod ${fullName(pod)}`, pool };
    });
}

/** A budget with a schedule opens again by itself, and is left out. */
function closedBudgetOf({ spec }: DataMap): number {
  return mapsIn(valueAt(spec, "disruption", "budgets")).findIndex(
    ({ nodes, schedule, reasons }) =>
      NO_NODES.test(String(nodes)) && !schedule && (!isList(reasons) || reasons.includes("Drifted")),
  );
}

function holdsOnDrift({ node, pool: name, label: held }: LeavingNode, dump: Dump): Hold[] {
  const pool = dump.named(nodePoolV1.kind, name);
  const closed = pool ? closedBudgetOf(pool) : -1;
  const budgetPath = ["spec", "disruption", "budgets", closed, "nodes"];
  return [
    ...(node && textAt(node, ...ANNOTATION) === "true"
      ? [{ holder: node, path: ANNOTATION, why: "This node has do-not-disrupt.", held, pool: name }]
      : []),
    ...(pool && closed >= 0
      ? [{ holder: pool, path: budgetPath, why: "This budget lets no drifted node go, at any time.", held, pool: name }]
      : []),
  ];
}

const drainHolds = memoized((dump: Dump) => drainingIn(dump).flatMap(holdsByPods));

const driftHolds = memoized((dump: Dump) =>
  driftedIn(dump).flatMap((each) => [...holdsByPods(each), ...holdsOnDrift(each, dump)]),
);

function byHolder(find: (dump: Dump) => Hold[]): Diagnose {
  const holdsIn = memoized((dump: Dump) => groupBy(find(dump), ({ holder }) => holder));
  return (object, dump): Detail[] => {
    const holds = holdsIn(dump).get(object) ?? [];
    const nodes = listed(holds.map(({ held }) => held));
    return holds.slice(0, 1).map(({ why, path }) => ({ path, message: `${why} It holds ${nodes}.` }));
  };
}

export const holdsDrain = byHolder(drainHolds);
export const holdsDrift = byHolder(driftHolds);

const holdsByPool = memoized((dump: Dump) => groupBy([...drainHolds(dump), ...driftHolds(dump)], ({ pool }) => pool));

/** A line for each hold on a node of the pool. */
export function heldNodesOf(pool: DataMap, dump: Dump): string[] {
  const holds = holdsByPool(dump).get(nameIn(pool)) ?? [];
  return holds.map(({ holder, held }) => `${String(holder.kind)} ${fullName(holder)} holds ${held}`);
}
