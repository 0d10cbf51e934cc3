// The pods that wait for a node, each with the answer of every pool.
import { entryOf, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { listed } from "../../../karpenter/problem.ts";
import { conditionOf, hasLasted, quoted, sentences } from "../../../karpenter/status/conditions.ts";
import { answerOf, volumeFaultIn, type Answer } from "../../../karpenter/status/pending.ts";
import { pod as podKind } from "../../resources/index.ts";
import { mapsIn, textAt } from "../objects/reading.ts";
import { mayRunElsewhere, podAmong, sharedFleet } from "../scheduling/model/fleet.ts";
import { requestPath } from "../scheduling/model/pod.ts";
import { claimsByPool, isStarting } from "./claims.ts";
import type { Diagnose, Dump } from "./dump.ts";
import { poolStates } from "./pools.ts";
import { conditionsOf, fullName, isDeleting, isOwnedBy, nameIn, timeAt } from "./reading.ts";

/** `volume`: no node would help. `no-pool`: no pool can launch one. `unexplained`: some pool may. */
type WaitCause = "volume" | "no-pool" | "unexplained";

/** In minutes. A pod that some pool can serve is given the time that a slow node takes to start. */
const PATIENCE: Readonly<Record<WaitCause, number>> = { volume: 2, "no-pool": 2, unexplained: 10 };

interface Wait {
  readonly pod: DataMap;
  readonly cause: WaitCause;
  /** The same for pods that wait for the same reasons. */
  readonly why: string;
  /** What the cluster says of this very pod. */
  readonly witness?: string;
  readonly path: Path;
  readonly answers: readonly Answer[];
}

interface Prospects {
  readonly answers: readonly Answer[];
  /** No node will come for the pod. */
  readonly isClosed: boolean;
}

/** Replicas ask the same, so the model is asked once for them all. */
const prospectsIn = memoized((dump: Dump) => {
  const [fleet, pools] = [sharedFleet(dump.near, dump.cluster), [...poolStates(dump).values()]];
  // The node that used up a pool's limit may be the very one that the pod waits for.
  const hasNodeComing = pools.map(({ offer }) =>
    claimsByPool(dump)
      .get(offer.pool.name)
      ?.some((claim) => isStarting(claim, dump)),
  );
  const known = new Map<string, Prospects>();
  return (object: DataMap): Prospects => {
    const pod = podAmong(object, dump.near, dump.cluster);
    const key = JSON.stringify(pod, (_, value: unknown) => (value instanceof Map ? [...value] : value));
    const earlier = known.get(key);
    if (earlier) return earlier;
    const answers = pools.map((pool) => answerOf(pod, pool, fleet));
    // A pod that is for other nodes may be waiting for another autoscaler.
    const isForOthers = answers.every(({ state }) => state === "other") && mayRunElsewhere(object, pod, dump.near);
    const isEveryPool = dump.near.pools.length === answers.length;
    const isClosed =
      isEveryPool &&
      !isForOthers &&
      answers.every(({ state }, index) => state === "other" || (state !== "open" && !hasNodeComing[index]));
    known.set(key, { answers, isClosed });
    return { answers, isClosed };
  };
});

const refusalsByPod = memoized(({ events }: Dump) =>
  groupBy(events, ({ about, type, from }) =>
    about.kind === podKind.kind && type === "Warning" && from === "karpenter"
      ? `${about.namespace}/${about.name}`
      : undefined,
  ),
);

/** A StatefulSet's new pod has the name of the last, whose events may still be there. */
function karpenterOn(pod: DataMap, dump: Dump): string | undefined {
  const uid = textAt(pod.metadata, "uid");
  const last = refusalsByPod(dump)
    .get(fullName(pod))
    ?.findLast(({ about }) => !about.uid || about.uid === uid);
  return last && `Karpenter says ${quoted(last.message)}.`;
}

function volumePath({ spec }: DataMap, claim: string | undefined): Path {
  const names = mapsIn(entryOf(spec, "volumes")).map((each) => textAt(each, "persistentVolumeClaim", "claimName"));
  const suspects = names.flatMap((name, index) => (name !== undefined && name === (claim ?? name) ? [index] : []));
  return ["spec", "volumes", ...(suspects.length === 1 ? suspects : [])];
}

/** The line of the pod that is at fault, unless some pool is meant for the pod as it is. */
function pathOf(pod: DataMap, answers: readonly Answer[]): Path | undefined {
  if (answers.some(({ state }) => state !== "other")) return undefined;
  const shortOf = answers.find((answer) => answer.shortOf)?.shortOf;
  const path = shortOf ? requestPath(pod, shortOf) : answers.find((answer) => answer.path)?.path;
  return path?.length ? ["spec", ...path] : undefined;
}

function waitOf(pod: DataMap, dump: Dump): Wait[] {
  const scheduled = conditionOf(conditionsOf(pod), "PodScheduled");
  const hasPlace = Boolean(textAt(pod.spec, "nodeName") || textAt(pod.status, "nominatedNodeName"));
  if (scheduled?.reason !== "Unschedulable" || hasPlace || isDeleting(pod)) return [];
  const since = scheduled.since ?? timeAt(pod.metadata, "creationTimestamp");
  const ifOverdue = (wait: Wait): Wait[] => (hasLasted(PATIENCE[wait.cause], since, dump.now) ? [wait] : []);
  const [inStatus, byScheduler] = [
    ["status", "conditions", scheduled.index],
    scheduled.message && `kube-scheduler says ${quoted(scheduled.message)}.`,
  ];
  const volume = volumeFaultIn(scheduled.message);
  if (volume)
    return ifOverdue({ pod, cause: "volume", why: byScheduler, path: volumePath(pod, volume.claim), answers: [] });
  if (isOwnedBy(pod, "DaemonSet")) {
    const why = "It belongs to a DaemonSet, so it can only use one node, and Karpenter launches none for it.";
    return ifOverdue({ pod, cause: "unexplained", why, witness: byScheduler, path: inStatus, answers: [] });
  }
  const { answers, isClosed } = prospectsIn(dump)(pod);
  return ifOverdue({
    pod,
    cause: isClosed ? "no-pool" : "unexplained",
    why: `Pool by pool: ${[...new Set(answers.map(({ reason }) => reason))].join("; ")}.`,
    witness: isClosed ? undefined : (karpenterOn(pod, dump) ?? byScheduler),
    path: pathOf(pod, answers) ?? inStatus,
    answers,
  });
}

/** Without a pool, nothing shows that the pods are Karpenter's concern. */
export const waitsIn = memoized((dump: Dump): Wait[] =>
  poolStates(dump).size > 0 ? dump.all(podKind).flatMap((pod) => waitOf(pod, dump)) : [],
);

/** One controller's pods that wait for the same reasons are one finding, on the first of them. */
const groupsIn = memoized((dump: Dump) => {
  const groups = groupBy(waitsIn(dump), ({ pod, cause, why }) =>
    JSON.stringify([
      textAt(pod.metadata, "namespace"),
      textAt(pod.metadata, "generateName") ?? nameIn(pod),
      cause,
      why,
    ]),
  );
  return new Map([...groups.values()].map((group) => [group[0]?.pod, group]));
});

export function waitsFor(...causes: WaitCause[]): Diagnose {
  return (pod, dump) => {
    const [first, ...others] = groupsIn(dump).get(pod) ?? [];
    if (!first || !causes.includes(first.cause)) return [];
    const alike =
      others.length > 0 &&
      `The same holds for ${listed(
        others.map((other) => nameIn(other.pod)),
        3,
      )}.`;
    return [{ message: sentences(first.why, first.witness, alike), path: first.path }];
  };
}
