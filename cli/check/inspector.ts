// Judges a resource by every release that its cluster may run, and keeps what holds for all of them.
import { createJudge, type Judge, type Violation } from "../../codegen/compile/judge.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import { isGraver, type Rule } from "../../codegen/ir/rule.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import type { Target } from "../clusters/targets.ts";
import type { SourceResource } from "../input/source.ts";
import { despiteDoubts } from "./doubts.ts";

export interface Outcome {
  readonly violations: readonly Violation[];
  /** Something holds for only some of the releases. */
  readonly isUndecided: boolean;
}

const faultAt = ({ rule, path, offset }: Violation): string => JSON.stringify([rule.fault, path, offset]);

/** Each in its mildest case. */
function common([first = [], ...others]: readonly (readonly Violation[])[]): Violation[] {
  const byFault = others.map((violations) => new Map(violations.map((violation) => [faultAt(violation), violation])));
  return first.flatMap((violation) => {
    const twins = byFault.flatMap((violations) => violations.get(faultAt(violation)) ?? []);
    if (twins.length < others.length) return [];
    return twins.reduce(
      (mildest, twin) => (isGraver(mildest.rule.severity, twin.rule.severity) ? twin : mildest),
      violation,
    );
  });
}

function outcomeOf(resource: SourceResource, byRelease: readonly (readonly Violation[])[]): Outcome {
  const each = byRelease.map((found) => found.flatMap((violation) => despiteDoubts(resource, violation) ?? []));
  const held = each.length === 1 ? (each[0] ?? []) : common(each);
  return { violations: held, isUndecided: each.some(({ length }) => length > held.length) };
}

export class Inspector {
  readonly judgeFor: (pack: PackOptions) => Judge;

  constructor(rules: readonly Rule[]) {
    // Clusters mostly have equal settings, and building the rules for them takes a while.
    const judges = new Map<string, Judge>();
    this.judgeFor = memoized((pack: PackOptions) => {
      const key = JSON.stringify(pack);
      if (!judges.has(key)) judges.set(key, createJudge(rules, pack));
      return judges.get(key) as Judge;
    });
  }

  /** For each of a batch, by the rules that need no other object, unless `run` says how else. */
  inspect(
    resources: readonly SourceResource[],
    { packs }: Target,
    run = (judge: Judge): Violation[][] => judge.judgeEach(resources, true),
  ): Outcome[] {
    const byRelease = packs.map((pack) => run(this.judgeFor(pack)));
    return resources.map((resource, index) =>
      outcomeOf(
        resource,
        byRelease.map((found) => found[index] ?? []),
      ),
    );
  }
}
