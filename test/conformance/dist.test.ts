import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPolicy } from "@open-policy-agent/opa-wasm";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { buildPack } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { describeWith } from "../engines/requirements.ts";
import { defaultOptions } from "./fixtures.ts";

const dist = join(ROOT, "dist");
const { artifacts, entries } = buildPack(rules, { ...defaultOptions, preset: "recommended" });
const isBinary = (path: string) => path.endsWith(".wasm");
const isFresh = ({ path, content }: (typeof artifacts)[number]) =>
  readFileSync(join(dist, path)).equals(Buffer.from(content));

describe("dist/ is what the source compiles to (npm run generate)", () => {
  it("has the same files, with the same bytes", () => {
    const texts = artifacts.filter(({ path }) => !isBinary(path));
    const committed = globSync("**", { cwd: dist, dot: true, ignore: [".karplint-files"] }).filter(
      (path) => !isBinary(path),
    );
    expect(committed.sort()).toEqual(texts.map(({ path }) => path).sort());
    expect(texts.filter((artifact) => !isFresh(artifact)).map(({ path }) => path)).toEqual([]);
  });

  describeWith(["opa"], "Wasm", () => {
    it("has the same bytes", () => expect(artifacts.filter(({ path }) => isBinary(path)).map(isFresh)).toEqual([true]));
  });
});

it("has a Wasm module that loads in the memory that opa-wasm starts with", async () => {
  const policy = await loadPolicy(readFileSync(join(dist, "wasm/policy.wasm")));
  expect(policy.entrypoints).toHaveProperty(["main/findings"]);
});

it("says of every rule and target that it is reached, or why not", () => {
  for (const { targets } of entries) {
    for (const reach of Object.values(targets)) expect(String(reach)).toMatch(/^true$|^[A-Z].+\.$/);
  }
});
