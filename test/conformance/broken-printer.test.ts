// The comparison must be able to fail: a pack with one operator misprinted has to disagree with the evaluator.
import { readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { targetNamed } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import { engines } from "../engines/index.ts";
import { describeWith } from "../engines/requirements.ts";
import { allFixtures, defaultOptions } from "./fixtures.ts";
import { compare, writePack } from "./packs.ts";

const id = "ami-alias-latest";
const cases = allFixtures.filter(({ fault }) => fault === id).flatMap(({ documents }) => documents);

const misprints = [
  ["conftest", "endswith(term.alias", "startswith(term.alias"],
  ["gatekeeper (opa)", "endswith(term.alias", "startswith(term.alias"],
  ["kyverno", ".endsWith(", ".startsWith("],
  ["ajv", "@latest$", "^@latest"],
] as const;

for (const [name, right, wrong] of misprints) {
  const engine = engines.find((each) => each.name === name)!;
  describeWith(engine.binaries, name, () => {
    it("disagrees when an operator is misprinted", async () => {
      const pack = writePack(
        rules.filter((rule) => rule.id === id),
        defaultOptions,
        [targetNamed(engine.target)],
      );
      for (const path of globSync("**/*.{rego,yaml,json}", { cwd: pack.folder, absolute: true })) {
        writeFileSync(path, readFileSync(path, "utf8").split(right).join(wrong));
      }
      const { found, expected } = await compare(engine, pack, cases);
      expect(found.length).toBeLessThan(expected.length);
    });
  });
}
