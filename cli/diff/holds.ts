// What asks for a node not to be drained, and whether it gets its way.
import type { Cluster } from "../../codegen/dsl/index.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { groupBy } from "../../codegen/ir/group-by.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import { has } from "../../karpenter/releases/versions.ts";
import { DO_NOT_DISRUPT, isPodProtected } from "../../policies/lib/disruption/do-not-disrupt.ts";
import { neverAllowsEviction, selectsPods } from "../../policies/lib/disruption/pod-disruption-budgets.ts";
import {
  entriesOf,
  numberAt,
  pairTester,
  reader,
  tester,
  textAt,
  valueAt,
} from "../../policies/lib/objects/reading.ts";
import { podLabelsOf } from "../../policies/lib/scheduling/model/pod.ts";
import { disruptionBudget, workload } from "../../policies/resources/index.ts";
import { nameOf } from "../check/finding.ts";
import { diverge } from "../clusters/branches.ts";
import type { Hold } from "./report.ts";
import type { Dumped } from "./running.ts";

const protectionTest = memoized((release: Cluster) =>
  tester(workload, ({ podMetadata }) => isPodProtected(podMetadata.annotations, release)),
);
const protectionOf = reader(workload, ({ podMetadata }) => podMetadata.annotations.get(DO_NOT_DISRUPT));
const neverAllows = tester(disruptionBudget, neverAllowsEviction);
const selects = pairTester(disruptionBudget, workload, (budget, { podMetadata }) =>
  selectsPods(budget, podMetadata.labels),
);

export class Protections {
  /** By namespace and one label that they ask for, so that a workload is tried against few of them. */
  private readonly budgets: ReadonlyMap<string, readonly Dumped[]>;

  constructor(objects: readonly Dumped[]) {
    const all = objects.filter(({ object }) => object.kind === disruptionBudget.kind);
    this.budgets = groupBy(all, ({ object }) => {
      const [label] = entriesOf(valueAt(object.spec, "selector", "matchLabels"));
      return JSON.stringify([nameOf(object).namespace, label]);
    });
  }

  /** Why its pods cannot be evicted, in words that follow "It". Nothing if they can. */
  of({ object, branches }: Dumped, release: Cluster): string | undefined {
    if (protectionTest(release)(object)) {
      const value = protectionOf(object);
      return `has do-not-disrupt${typeof value === "string" && value !== "true" ? ` for its first ${value}` : ""}`;
    }
    const covering = [undefined, ...entriesOf(podLabelsOf(object))]
      .flatMap((label) => this.budgets.get(JSON.stringify([nameOf(object).namespace, label])) ?? [])
      .filter((budget) => !diverge(branches, budget.branches) && selects(budget.object, object));
    const named = ({ object }: Dumped): string => nameOf(object).name;
    const shut = covering.find((budget) => neverAllows(budget.object));
    if (shut) return `has the PDB ${named(shut)}, which never allows an eviction`;
    const spent = covering.find((budget) => numberAt(budget.object.status, "disruptionsAllowed") === 0);
    if (spent) return `has the PDB ${named(spent)}, which allows no eviction now`;
    const names = [...new Set(covering.map(named))];
    const isStuck = names.length > 1 && has(release, "twoBudgetsBlockNode");
    return isStuck ? `has two PDBs, ${names.slice(0, 2).join(" and ")}, so that no eviction is allowed` : undefined;
  }
}

/** A node's terminationGracePeriod as it is written: `false` if it has none, and `null` if that is not known. */
export type Grace = string | false | null;

export function graceOfClaim(claim: DataMap): Grace {
  return textAt(claim.spec, "terminationGracePeriod") ?? false;
}

export function outcomeOf(
  protection: string,
  grace: Grace,
  isForced: boolean,
  gainsGrace: boolean,
): Pick<Hold, "outcome" | "message"> {
  const start = `It ${protection}`;
  if (grace === null)
    return { outcome: "unknown", message: `${start}. The nodes' terminationGracePeriod is not known.` };
  if (grace)
    return {
      outcome: "killed",
      message: `${start}, and is killed when the node's terminationGracePeriod of ${grace} ends.`,
    };
  const stays = isForced ? "cannot finish draining" : "is not replaced";
  const remark = gainsGrace ? " The new terminationGracePeriod is only for new nodes." : "";
  return { outcome: "blocks", message: `${start}, so a node that runs it ${stays}.${remark}` };
}
