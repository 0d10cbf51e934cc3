import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { createJudge, type Judge } from "../../codegen/compile/judge.ts";
import { selectRules, type PackOptions } from "../../codegen/compile/rules.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { families, rules } from "../../policies/index.ts";
import { chosen, fixtures, projectRoot } from "./fixtures.ts";

const advice = new Set(rules.filter(({ severity }) => severity === "info").map(({ id }) => id));
const judges = new Map<string, Judge>();

function judgeFor(options: PackOptions): Judge {
  const key = JSON.stringify(options);
  if (!judges.has(key)) judges.set(key, createJudge(rules, options));
  return judges.get(key)!;
}

it("registers each rule under the name of its folder", () => {
  const registered = Object.entries(families).flatMap(([family, members]) =>
    members.map(({ id }) => `policies/${family}/${id}/rule.ts`),
  );
  expect(registered.sort()).toEqual(globSync("policies/*/*/rule.ts", { cwd: projectRoot }).sort());
});

it("has fixtures to run", () => expect(fixtures).not.toHaveLength(0));

describe.each(rules.filter(({ id }) => !chosen || fixtures.some(({ rule }) => rule === id)))("$id", (rule) => {
  const own = fixtures.filter((fixture) => fixture.rule === rule.id);

  it("has a bad and a good example, and a bad fixture for each of its API versions", () => {
    const examples = own.filter(({ path }) => path.endsWith("/example.yaml"));
    expect(examples.map(({ verdict }) => verdict)).toEqual(["bad", "good"]);
    expect(selectRules([rule], examples[0]!.options)).toHaveLength(1);
    const caught = own.flatMap(({ documents }) => documents).filter(({ expected }) => expected.includes(rule.id));
    const karpenterVersions = rule.types
      .map(({ apiVersion }) => apiVersion)
      .filter((name) => name.startsWith("karpenter."));
    expect(caught.map(({ object }) => object.apiVersion)).toEqual(expect.arrayContaining(karpenterVersions));
  });

  it.each(own)("$path draws what it declares", ({ verdict, options, documents, isCluster }) => {
    expect(documents.some(({ expected }) => expected.includes(rule.id))).toBe(verdict === "bad");
    const judge = judgeFor(options);
    const subjects = documents.map(({ object }) => ({ object: object as DataMap, rendered: true }));
    const judgeTogether = isCluster ? judge.among(subjects) : () => [];
    for (const [index, { expected, label }] of documents.entries()) {
      const violations = [...judge.judge(subjects[index]!), ...judgeTogether(subjects[index]!)];
      const fired = violations.map((violation) => violation.rule.id);
      // Advice fires on most sound objects, so only its own fixtures have to declare it.
      const declarable = fired.filter((id) => !advice.has(id) || id === rule.id || expected.includes(id));
      expect.soft([...new Set(declarable)].sort(), label).toEqual(expected.toSorted());
    }
  });
});
