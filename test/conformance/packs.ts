import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { buildPack, type RuleEntry } from "../../codegen/targets/pack.ts";
import type { Engine, KubeObject } from "../engines/engine.ts";
import { requiredPairs } from "./pairs.ts";

export interface BuiltPack {
  readonly folder: string;
  readonly rules: readonly Rule[];
  readonly options: PackOptions;
  readonly entries: readonly RuleEntry[];
}

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Compiles the rules into a folder that lasts until the test file ends. */
export function writePack(rules: readonly Rule[], options: PackOptions): BuiltPack {
  const folder = mkdtempSync(join(tmpdir(), "karplint-pack-"));
  folders.push(folder);
  const { artifacts, entries } = buildPack(rules, options);
  for (const { path, content } of artifacts) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return { folder, rules, options, entries };
}

export interface Case {
  readonly object: KubeObject;
  readonly label: string;
}

/** What the engine and the reference evaluator find, each as a sorted set of "rule label". */
export async function compare(engine: Engine, pack: BuiltPack, cases: readonly Case[]) {
  // Engines that take a batch tell objects apart by name.
  const objects = cases.map(({ object }, index) => ({
    ...object,
    metadata: { ...object.metadata, name: `case-${index}` },
  }));
  const reached = new Set(pack.entries.filter(({ targets }) => targets[engine.target] === true).map(({ id }) => id));
  const judge = createJudge(
    pack.rules.filter(({ id }) => reached.has(id)),
    pack.options,
  );
  const reference = objects.flatMap((object, index) =>
    engine.leavesAlone?.(object)
      ? []
      : judge.judge({ object: object as DataMap, rendered: true }).map(({ rule }) => ({ rule: rule.id, index })),
  );
  const asSet = (findings: readonly { rule: string; index: number }[]) =>
    [...new Set(findings.map(({ rule, index }) => `${rule} ${cases[index]!.label}`))].sort();
  const found = await engine.run(pack.folder, objects, requiredPairs(cases, reference)).catch((error: Error) => {
    const labelled = error.message.replace(/\b(?:case-|object)(\d+)\b/g, (name, index) => cases[index]?.label ?? name);
    throw new Error(labelled, { cause: error });
  });
  const isJoin = ({ rule }: { rule: string }) =>
    pack.entries.some(({ id, scope }) => id === rule && scope !== "single");
  return {
    found: asSet(engine.joinsBatch ? found.filter((finding) => !isJoin(finding)) : found),
    expected: asSet(reference),
  };
}
