// Which pods and budgets hold a node.
import { expect, it } from "vitest";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { blockersOf, budgetFinder, type PodBudget, type RunningPod } from "../../karpenter/disruption/blockers.ts";
import { constraint } from "../../karpenter/scheduling/constraints.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";

const release = clusterOf({ versions: { karpenter: DEFAULT_KARPENTER_VERSION } });
const POD: RunningPod = {
  namespace: "shop",
  labels: new Map([["app", "api"]]),
  tolerations: [],
  phase: "Running",
  ready: "True",
  isTerminating: false,
  isStatic: false,
  startedAt: 0,
};
const FULL: PodBudget = {
  namespace: "shop",
  selector: [constraint("app", "In", ["api"])],
  disruptionsAllowed: 0,
  currentHealthy: 2,
  desiredHealthy: 2,
  alwaysAllowsUnhealthy: false,
};
const tolerations = [{ key: "", operator: "Exists", value: "", effect: "" }];

// Karpenter's own test decides the choice, and the API server's eviction handler decides the drain.
it.each<[string, Partial<RunningPod>, Partial<PodBudget>[], choice: string, drain: string]>([
  ["a budget that is used up", {}, [{}], "budget", "budget"],
  ["a budget with room", {}, [{ disruptionsAllowed: 1 }], "", ""],
  ["a budget of another namespace", {}, [{ namespace: "other" }], "", ""],
  ["an empty selector", {}, [{ selector: [] }], "budget", "budget"],
  ["no selector", {}, [{ selector: undefined }], "", ""],
  [
    "a selector that also wants another label",
    {},
    [{ selector: [...FULL.selector!, constraint("tier", "Exists", [])] }],
    "",
    "",
  ],
  [
    "two budgets with room",
    {},
    [{ disruptionsAllowed: 1 }, { disruptionsAllowed: 1 }],
    "several-budgets",
    "several-budgets",
  ],
  ["a pod that is not ready and not needed", { ready: "False" }, [{}], "budget", ""],
  ["a pod that is not ready and is needed", { ready: "False" }, [{ currentHealthy: 1 }], "budget", "budget"],
  ["AlwaysAllow", { ready: "False" }, [{ currentHealthy: 1, alwaysAllowsUnhealthy: true }], "", ""],
  ["a pod that has not started", { phase: "Pending" }, [{}], "budget", ""],
  ["a pod that has ended", { phase: "Succeeded", doNotDisrupt: "true" }, [{}], "", ""],
  ["a pod that tolerates the drain", { tolerations }, [{}], "", ""],
  ["do-not-disrupt on a pod that tolerates the drain", { tolerations, doNotDisrupt: "true" }, [], "do-not-disrupt", ""],
  ["do-not-disrupt that still runs", { doNotDisrupt: "2h" }, [], "do-not-disrupt", "do-not-disrupt"],
  ["do-not-disrupt that has run out", { doNotDisrupt: "30m" }, [], "", ""],
])("%s", (_, pod, budgets, ...expected) => {
  const budgetsOf = budgetFinder(budgets.map((each) => ({ ...FULL, ...each })));
  const found = (["choice", "drain"] as const).map((step) =>
    blockersOf([{ ...POD, ...pod }], { step, budgetsOf, now: 3_600_000, release })
      .map(({ kind }) => kind)
      .join(),
  );
  expect(found).toEqual(expected);
});
