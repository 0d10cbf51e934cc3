// A fixture is a YAML file in a fault's bad/ or good/ folder. docs/contributing.md describes its comments.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { optionsIn, sectionsOf, type Section } from "../../cli/fixtures/comments.ts";
import { chartsIn } from "../../cli/input/charts/index.ts";
import { excerptOf } from "../../cli/input/excerpt.ts";
import { readText } from "../../cli/input/index.ts";
import { parse } from "../../cli/input/yaml/parse.ts";
import { createJudge, type Judge } from "../../codegen/compile/judge.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { Form, Rule } from "../../codegen/ir/rule.ts";
import { isJoin } from "../../codegen/ir/traverse.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";

export interface FixtureDocument extends Section {
  readonly object: KubeObject;
  readonly expected: readonly string[];
}

export interface Fixture {
  readonly path: string;
  readonly text: string;
  readonly fault: string;
  readonly verdict: "bad" | "good";
  readonly options: PackOptions;
  readonly documents: readonly FixtureDocument[];
  /** Its documents are one cluster. Otherwise each stands alone. */
  readonly isCluster: boolean;
}

export const defaultOptions: PackOptions = { preset: "all", versions: { karpenter: DEFAULT_KARPENTER_VERSION } };

/** Gives a judge of these rules for any options, and compiles them only once for the same. */
export function judgesOf(some: readonly Rule[], form?: Form): (options: PackOptions) => Judge {
  const judges = new Map<string, Judge>();
  return (options) => {
    const key = JSON.stringify(options);
    if (!judges.has(key)) judges.set(key, createJudge(some, options, form));
    return judges.get(key)!;
  };
}

/** The rules that the engines are given as joins. */
export const joinIds = new Set(
  rules.filter((rule) => isJoin(rule.build(defaultOptions, "portable").condition)).map(({ id }) => id),
);

const comparing = rules.filter((rule) => isJoin(rule.build(defaultOptions).condition));

/** Where only some of a fault's cases compare objects, a file of one kind is for the other cases. */
function isCluster(fault: string, documents: readonly FixtureDocument[]): boolean {
  const cases = rules.filter((rule) => rule.fault === fault);
  const hasSeveralKinds = new Set(documents.map(({ object }) => object.kind)).size > 1;
  return cases[hasSeveralKinds ? "some" : "every"]((rule) => comparing.includes(rule));
}

/** A Helm release stands for what the checker makes of its values. */
function objectIn(text: string): KubeObject {
  const { value } = parse(excerptOf(text));
  const isRelease = /^kind: (?:Application|HelmRelease)$/m.test(text);
  const charts = isRelease ? chartsIn([readText({ path: "fixture.yaml", text }, { rendered: true })]).resources : [];
  return (charts[0] ? JSON.parse(JSON.stringify(charts[0].object)) : value) as KubeObject;
}

function readFixture(path: string): Fixture {
  const text = readFileSync(join(ROOT, path), "utf8");
  const [, , fault, verdict] = path.split("/") as [string, string, string, "bad" | "good"];
  const documents = sectionsOf(path, text).map((section) => ({
    ...section,
    object: objectIn(section.source),
    expected: section.expected ?? [],
  }));
  return {
    path,
    text,
    fault,
    verdict,
    options: optionsIn(text, defaultOptions.versions),
    documents,
    isCluster: isCluster(fault, documents),
  };
}

/** RULE=a,b narrows a run to the fixtures of those faults or families. A case stands for its fault. */
export const chosen = process.env.RULE?.split(",").map((name) => rules.find(({ id }) => id === name)?.fault ?? name);

export const allFixtures = globSync("policies/*/*/{bad,good}/*.yaml", { cwd: ROOT }).sort().map(readFixture);

export const fixtures = allFixtures.filter(({ path }) => chosen?.some((name) => path.includes(`/${name}/`)) ?? true);
