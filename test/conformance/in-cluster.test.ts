// What the engines in a cluster run in place of a costly join.
import { expect, it } from "vitest";
import { evaluate } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { relatedTypes } from "../../codegen/ir/traverse.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import { ruleFor } from "../../codegen/targets/target.ts";
import { rules } from "../../policies/index.ts";
import { workload } from "../../policies/resources/index.ts";
import { allFixtures, defaultOptions, joinIds } from "./fixtures.ts";

it("no policy in a cluster looks workloads up", () => {
  const workloads = workload.types.map(({ kind }) => kind);
  const lookups = TARGETS.filter(({ judges }) => judges === "admission").flatMap((target) =>
    rules
      .filter(({ id }) => joinIds.has(id))
      .map((rule) => compileRule(ruleFor(target, rule), defaultOptions))
      .filter((rule) => reachOf(rule, target) === true)
      .flatMap(({ id, condition }) => relatedTypes(condition).map(({ kind }) => ({ id, kind }))),
  );
  expect(lookups.map(({ kind }) => kind)).toContain("NodePool");
  expect(lookups.filter(({ kind }) => workloads.includes(kind))).toEqual([]);
});

it.for(rules.filter(({ inCluster }) => inCluster))("$id: finds the fault only where the checker does", (rule) => {
  const cases = rules.filter(({ fault }) => fault === rule.fault);
  const finding = (some: readonly Rule[]) =>
    allFixtures
      .filter(({ isCluster, options, documents }) => {
        const objects = documents.map(({ object }) => object);
        return isCluster && evaluate(createJudge(some, options), objects, true).flat().length > 0;
      })
      .map(({ path }) => path);
  const inCluster = finding([rule.inCluster!]);
  expect(inCluster).not.toEqual([]);
  expect(finding(cases)).toEqual(expect.arrayContaining(inCluster));
});
