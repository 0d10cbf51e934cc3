import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { compare as compareAll, type BuiltPack, type Sample } from "../../cli/engines/compare.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { buildPack, TARGETS } from "../../codegen/targets/pack.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { rules as shipped } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { defaultOptions } from "./fixtures.ts";
import { requiredPairs } from "./pairs.ts";

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Compiles the rules into a folder that lasts until the test file ends. */
export function writePack(rules: readonly Rule[], options: PackOptions, targets = TARGETS): BuiltPack {
  const folder = mkdtempSync(join(tmpdir(), "karplint-pack-"));
  folders.push(folder);
  const { artifacts, entries } = buildPack(rules, options, targets);
  for (const { path, content } of artifacts) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return { folder, rules, options, entries };
}

export function committedPack(): BuiltPack {
  const folder = join(ROOT, "dist");
  const entries = JSON.parse(readFileSync(join(folder, "rules.json"), "utf8"));
  return { folder, rules: shipped, options: { ...defaultOptions, preset: "recommended" }, entries };
}

export function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= make());
}

/** What the engine and the reference evaluator find on objects that each stand alone. */
export const compare = (engine: Engine, pack: BuiltPack, cases: readonly Sample[]) =>
  compareAll(engine, pack, cases, requiredPairs);
