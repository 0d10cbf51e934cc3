import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import { oneOf } from "../config/config.ts";
import type { Setup } from "../config/setup.ts";
import { loadFile, shownPath } from "../input/disk/load.ts";
import { readText } from "../input/index.ts";
import { Refusal } from "../refusal.ts";
import type { OwnRule } from "../rules/load.ts";
import { sectionsOf, versionsIn } from "./comments.ts";
import type { Case } from "./compare.ts";
import type { KubeObject } from "./engines/engine.ts";

export interface FixtureDocument extends Case {
  /** The rules that must fire on it. Undefined in a bad fixture that has no `# expect:` comment. */
  readonly expected?: readonly string[];
}

export interface Fixture {
  readonly file: string;
  /** As shown to the user. */
  readonly path: string;
  /** The rules that it lies beside. */
  readonly owners: readonly OwnRule[];
  readonly isBad: boolean;
  readonly options: PackOptions;
  readonly documents: readonly FixtureDocument[];
}

/** Read as `check` reads them, so that a fixture means what the same text would in a project. */
function objectsIn(source: string, label: string): KubeObject[] {
  if (!/^\s*[^\s#]/m.test(source)) return [];
  const { resources, skipped } = readText({ path: "fixture.yaml", text: source }, { rendered: true });
  if (skipped[0] || resources.length === 0) {
    throw new Refusal(`in the document at ${label}: ${skipped[0]?.reason ?? "there is no Kubernetes object"}`);
  }
  return resources.map(({ object }) => JSON.parse(JSON.stringify(object)) as KubeObject);
}

function readFixture(file: string, owners: readonly OwnRule[], { cwd, pack, rules }: Setup): Fixture {
  const path = shownPath(cwd, file);
  const isBad = basename(dirname(file)) === "bad";
  const ids = rules.map(({ id }) => id);
  try {
    const text = loadFile(file);
    const sections = sectionsOf(path, text);
    const otherwise = isBad && sections.every(({ expected }) => !expected) ? undefined : [];
    const documents = sections.flatMap(({ source, label, expected }) =>
      objectsIn(source, label).map((object, index) => ({
        object,
        label: index === 0 ? label : `${label} (item ${index + 1})`,
        expected: expected?.map((id) => oneOf("rule", id, ids)) ?? otherwise,
      })),
    );
    if (documents.length === 0) throw new Refusal("there is no Kubernetes object.");
    if (isBad && !otherwise && owners.length > 1) {
      throw new Refusal("several rules share this folder, so say which should fire, with `# expect: rule-id`.");
    }
    // A rule is tested even if the configuration turns it off.
    const options: PackOptions = { preset: "all", versions: { ...pack.versions, ...versionsIn(text) } };
    return { file, path, owners, isBad, options, documents };
  } catch (cause) {
    throw new Refusal(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Those in `bad/` and `good/` beside each rule's file, or in a folder there that is named after the rule. */
export function findFixtures(setup: Setup, isWanted: (file: string, owners: readonly OwnRule[]) => boolean): Fixture[] {
  const byFolder = new Map<string, OwnRule[]>();
  for (const rule of setup.ownRules) {
    for (const folder of [dirname(rule.file), join(dirname(rule.file), rule.id)]) {
      byFolder.set(folder, [...(byFolder.get(folder) ?? []), rule]);
    }
  }
  return [...byFolder].flatMap(([cwd, owners]) =>
    globSync("{bad,good}/*.{yaml,yml,json}", { cwd, absolute: true })
      .sort()
      .filter((file) => isWanted(file, owners))
      .map((file) => readFixture(file, owners, setup)),
  );
}
