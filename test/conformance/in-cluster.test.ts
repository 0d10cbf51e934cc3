// What the engines in a cluster run in place of a costly join.
import { expect, it } from "vitest";
import { evaluate } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { relatedTypes } from "../../codegen/ir/traverse.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import { ruleFor } from "../../codegen/targets/target.ts";
import { rules } from "../../policies/index.ts";
import { workload } from "../../policies/resources/index.ts";
import { allFixtures, defaultOptions, joinIds, judgesOf } from "./fixtures.ts";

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
  // In a cluster every workload has replicas, and there is one Karpenter.
  const finding = (judgeFor: ReturnType<typeof judgesOf>) =>
    allFixtures
      .filter(({ path }) => !/(?:replicas-omitted|two-controllers)\.yaml$/.test(path))
      .filter(({ isCluster, options, documents }) => {
        const objects = documents.map(({ object }) => object);
        return isCluster && evaluate(judgeFor(options), objects, true).flat().length > 0;
      })
      .map(({ path }) => path);
  const inCluster = finding(judgesOf([rule.inCluster!]));
  expect(inCluster).not.toEqual([]);
  expect(finding(judgesOf(cases))).toEqual(expect.arrayContaining(inCluster));
});

it("pdb-leaves-no-headroom: is silent once the budget counts another workload's pods", () => {
  const { documents } = allFixtures.find(({ path }) => path.endsWith("no-headroom-replicas-omitted.yaml"))!;
  const [workload, , budget] = documents.map(({ object }) => object);
  const judge = createJudge([rules.find(({ id }) => id === "pdb-leaves-no-headroom")!.inCluster!], defaultOptions);
  const findings = (expectedPods: number) =>
    evaluate(judge, [workload!, { ...budget!, status: { expectedPods } }], true).flat().length;
  expect([findings(1), findings(2)]).toEqual([1, 0]);
});
