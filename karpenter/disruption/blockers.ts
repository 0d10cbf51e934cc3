// Which pod or PodDisruptionBudget keeps a node from being drained, or from being chosen for disruption.
import { parseDuration } from "../go.ts";
import { has, type Release } from "../releases/versions.ts";
import type { Constraint } from "../scheduling/constraints.ts";
import { allows, valuesOf } from "../scheduling/requirements.ts";
import { barringTaint, DISRUPTED_TAINT, type Toleration } from "../scheduling/taints.ts";

export const DO_NOT_DISRUPT = "karpenter.sh/do-not-disrupt";

const DISRUPTED = { key: DISRUPTED_TAINT, value: "", effect: "NoSchedule" };

export interface RunningPod {
  readonly namespace: string;
  readonly labels: ReadonlyMap<string, string | undefined>;
  readonly tolerations: readonly Toleration[];
  readonly phase?: string;
  /** The status of its Ready condition. */
  readonly ready?: string;
  readonly isTerminating: boolean;
  /** The kubelet runs it from a file. */
  readonly isStatic: boolean;
  /** The value of the annotation. */
  readonly doNotDisrupt?: string;
  /** In milliseconds. */
  readonly startedAt?: number;
}

export interface PodBudget {
  readonly namespace: string;
  /** An empty one selects every pod of the namespace, and a missing one selects none. */
  readonly selector?: readonly Constraint[];
  /** From its status. Without it, the budget is not taken to block. */
  readonly disruptionsAllowed?: number;
  readonly currentHealthy: number;
  readonly desiredHealthy: number;
  /** Its `unhealthyPodEvictionPolicy` is `AlwaysAllow`. */
  readonly alwaysAllowsUnhealthy: boolean;
}

export type Blocker<Pod, Budget> =
  | { readonly kind: "do-not-disrupt"; readonly pod: Pod }
  | { readonly kind: "budget"; readonly pod: Pod; readonly budget: Budget }
  | { readonly kind: "several-budgets"; readonly pod: Pod; readonly budgets: readonly Budget[] };

export interface Circumstances<Budget> {
  /** `choice`: Karpenter decides whether to disrupt the node. `drain`: it evicts, and the API server decides. */
  readonly step: "choice" | "drain";
  readonly budgetsOf: (pod: RunningPod) => readonly Budget[];
  /** Without it, a do-not-disrupt duration counts as still running. */
  readonly now?: number;
  readonly release: Release;
}

/** Finds the budgets that select a pod. Each is filed under a label that it requires, so that a pod meets few. */
export function budgetFinder<Budget extends PodBudget>(budgets: readonly Budget[]): (pod: RunningPod) => Budget[] {
  const filed = new Map<string, Budget[]>();
  const crowd = new Map<string, number>();
  const keysOf = ({ namespace }: Budget, { key, values }: Constraint): string[] =>
    [...new Set(values)].map((value) => `${namespace} ${key}=${value}`);
  const choicesOf = (budget: Budget): string[][] =>
    (budget.selector ?? []).filter(({ operator }) => operator === "In").map((each) => keysOf(budget, each));
  for (const key of budgets.flatMap(choicesOf).flat()) crowd.set(key, (crowd.get(key) ?? 0) + 1);
  const crowdAt = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + (crowd.get(key) ?? 0), 0);
  for (const budget of budgets.filter(({ selector }) => selector)) {
    const [rarest = [budget.namespace]] = choicesOf(budget).sort((left, right) => crowdAt(left) - crowdAt(right));
    for (const key of rarest) if (!filed.get(key)?.push(budget)) filed.set(key, [budget]);
  }
  return ({ namespace, labels }) =>
    [namespace, ...[...labels].map(([key, value]) => `${namespace} ${key}=${value}`)]
      .flatMap((key) => filed.get(key) ?? [])
      .filter(({ selector = [] }) => selector.every((each) => allows(valuesOf(each), labels.get(each.key))));
}

function isProtected({ doNotDisrupt = "", startedAt }: RunningPod, now: number | undefined, release: Release): boolean {
  if (doNotDisrupt === "true") return true;
  const milliseconds = has(release, "timedDoNotDisrupt") ? (parseDuration(doNotDisrupt) ?? 0) / 1e6 : 0;
  return milliseconds > 0 && (startedAt === undefined || now === undefined || now - startedAt < milliseconds);
}

const hasEnded = ({ phase }: RunningPod): boolean => phase === "Succeeded" || phase === "Failed";

/** Karpenter evicts the pod, or waits for it to go. The others stay until the instance ends. */
export function isDrained(pod: RunningPod): boolean {
  return !hasEnded(pod) && !pod.isStatic && barringTaint([DISRUPTED], pod.tolerations) !== undefined;
}

function refuses(budget: PodBudget, { ready }: RunningPod, step: "choice" | "drain"): boolean {
  const { disruptionsAllowed, currentHealthy, desiredHealthy, alwaysAllowsUnhealthy } = budget;
  if (disruptionsAllowed !== 0) return false;
  if (step === "choice") return !(alwaysAllowsUnhealthy && ready === "False");
  // The API server lets a pod go that is not ready, if the application does not need it.
  const isSpare = alwaysAllowsUnhealthy || (desiredHealthy > 0 && currentHealthy >= desiredHealthy);
  return ready === undefined || ready === "True" || !isSpare;
}

/** What holds the node that runs these pods, in Karpenter 1.0 and later. A terminationGracePeriod overrides all of it. */
export function blockersOf<Pod extends RunningPod, Budget extends PodBudget>(
  pods: readonly Pod[],
  { step, budgetsOf, now, release }: Circumstances<Budget>,
): Blocker<Pod, Budget>[] {
  return pods.flatMap((pod): Blocker<Pod, Budget>[] => {
    if (hasEnded(pod) || pod.isTerminating) return [];
    if (isProtected(pod, now, release) && (step === "choice" || isDrained(pod)))
      return [{ kind: "do-not-disrupt", pod }];
    if (!isDrained(pod) || (step === "drain" && pod.phase === "Pending")) return [];
    const budgets = budgetsOf(pod);
    if (budgets.length > 1 && (step === "drain" || has(release, "twoBudgetsBlockNode"))) {
      return [{ kind: "several-budgets", pod, budgets }];
    }
    return budgets.filter((budget) => refuses(budget, pod, step)).map((budget) => ({ kind: "budget", pod, budget }));
  });
}
