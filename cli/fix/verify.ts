// No edit is trusted: the text is read again, and must give just what was intended.
import { isDeepStrictEqual } from "node:util";
import type { Judge, Violation } from "../../codegen/compile/judge.ts";
import type { Data } from "../../codegen/ir/data.ts";
import { excerptOf, rewrite, type Edit } from "../input/excerpt.ts";
import type { Reading, SourceResource } from "../input/source.ts";
import { UNUSUAL_LAYOUT } from "./declined.ts";
import { inOrder } from "./file-text.ts";
import { startsWith } from "./intended.ts";

/** One version of a file. */
export interface Draft {
  readonly text: string;
  readonly reading: Reading;
  /** For each resource, in order. */
  readonly violations: readonly (readonly Violation[])[];
}

/** One way to fix one finding. */
export interface Plan {
  /** Which of the file's resources it changes. */
  readonly index: number;
  readonly violation: Violation;
  readonly edits: readonly Edit[];
  readonly intended: Data | undefined;
}

export function draftOf(text: string, reading: Reading, judge: Judge): Draft {
  const together = judge.among(reading.resources.filter(({ partial }) => !partial));
  const violations = reading.resources.map((resource) => [
    ...judge.judge(resource),
    ...(resource.partial ? [] : together(resource)),
  ]);
  return { text, reading, violations };
}

/** Undefined if two edits overlap. */
export function edited(text: string, plans: readonly Plan[]): string | undefined {
  const edits = inOrder(plans.flatMap((plan) => plan.edits));
  const isSound = edits.every(({ start, end }, index) => start <= end && start >= (edits[index - 1]?.end ?? 0));
  return isSound ? rewrite(excerptOf(text), edits).text : undefined;
}

/** A ConfigMap or an eksctl cluster changes with the manifest or the script that is in it. */
function holds({ site }: SourceResource, inner: SourceResource | undefined, [edit]: readonly Edit[]): boolean {
  if (!site || !inner || !edit) return false;
  if (inner.site?.source === site.source) return startsWith(inner.site.path, site.path);
  return site.source.origin(0) <= edit.start && edit.end <= site.source.origin(site.source.text.length);
}

function amount(violations: readonly Violation[], id: string): number {
  return violations.filter(({ rule }) => rule.id === id).length;
}

/** Why the draft will not do, with the plan to blame where that is known. */
export function objections(
  before: Draft,
  after: Draft | undefined,
  plans: readonly Plan[],
): Map<Plan | undefined, string> {
  const { resources, skipped } = before.reading;
  if (after?.reading.resources.length !== resources.length || after.reading.skipped.length !== skipped.length) {
    return new Map([[undefined, UNUSUAL_LAYOUT]]);
  }
  const byIndex = new Map(plans.map((plan) => [plan.index, plan]));
  const found = new Map<Plan | undefined, string>();
  for (const [index, resource] of resources.entries()) {
    const plan = byIndex.get(index);
    const [was, is] = [before.violations[index] ?? [], after.violations[index] ?? []];
    const isAsIntended =
      isDeepStrictEqual(after.reading.resources[index]?.object, plan ? plan.intended : resource.object) ||
      (!plan && plans.some((other) => holds(resource, resources[other.index], other.edits)));
    const added = is.find(({ rule }) => rule.severity !== "info" && amount(is, rule.id) > amount(was, rule.id));
    const id = plan?.violation.rule.id;
    if (!isAsIntended) found.set(plan, UNUSUAL_LAYOUT);
    else if (added) found.set(plan, `the fix would bring a finding of ${added.rule.id}`);
    else if (id !== undefined && amount(is, id) >= amount(was, id))
      found.set(plan, "more is wrong here than the fix mends");
  }
  return found;
}
