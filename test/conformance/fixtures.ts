// A fixture is a YAML file in a rule's bad/ or good/ folder. docs/adding-a-rule.md describes its comments.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { excerptOf } from "../../cli/input/excerpt.ts";
import { parse } from "../../cli/input/yaml/parse.ts";
import { sectionsOf, versionsIn } from "../../cli/fixtures/comments.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import { isJoin } from "../../codegen/ir/traverse.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";

export const projectRoot = join(import.meta.dirname, "../..");

export interface FixtureDocument {
  readonly object: KubeObject;
  /** The rules that its `# expect:` comment names. */
  readonly expected: readonly string[];
  /** The file, and the line that the document starts on. */
  readonly label: string;
}

export interface Fixture {
  readonly path: string;
  readonly text: string;
  readonly rule: string;
  readonly verdict: "bad" | "good";
  readonly options: PackOptions;
  readonly documents: readonly FixtureDocument[];
  /** Its documents are one cluster. In the fixtures of a rule that is no join, each stands alone. */
  readonly isCluster: boolean;
}

export const defaultOptions: PackOptions = { preset: "all", versions: { karpenter: DEFAULT_KARPENTER_VERSION } };

export const joinIds = new Set(
  rules.filter((rule) => isJoin(rule.build(defaultOptions).condition)).map(({ id }) => id),
);

function readFixture(path: string): Fixture {
  const text = readFileSync(join(projectRoot, path), "utf8");
  const [, , rule, verdict] = path.split("/") as [string, string, string, "bad" | "good"];
  const documents = sectionsOf(path, text).map(({ source, expected = [], label }) => ({
    object: parse(excerptOf(source)).value as KubeObject,
    expected,
    label,
  }));
  const versions = { ...defaultOptions.versions, ...versionsIn(text) };
  return {
    path,
    text,
    rule,
    verdict,
    options: { ...defaultOptions, versions },
    documents,
    isCluster: joinIds.has(rule),
  };
}

/** RULE=a,b narrows a run to the fixtures of those rules or families. */
export const chosen = process.env.RULE?.split(",");

export const allFixtures = globSync("policies/*/*/{bad,good}/*.yaml", { cwd: projectRoot }).sort().map(readFixture);

export const fixtures = allFixtures.filter(({ path }) => chosen?.some((name) => path.includes(`/${name}/`)) ?? true);
