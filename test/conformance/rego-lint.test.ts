import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, it } from "vitest";
import { conftest } from "../../codegen/targets/conftest/index.ts";
import { rules } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { describeWith } from "../engines/requirements.ts";
import { defaultOptions } from "./fixtures.ts";
import { writePack } from "./packs.ts";

describeWith(["opa", "regal"], "the Rego of every rule", () => {
  let folder: string;
  beforeAll(() => void (folder = join(writePack(rules, defaultOptions, [conftest]).folder, "conftest")));
  const regalConfig = join(ROOT, ".regal/config.yaml");

  it.each([
    ["opa", "check", "--strict"],
    ["opa", "fmt", "--diff", "--fail"],
    ["regal", "lint", "--fail-level", "warning", "--config-file", regalConfig],
  ])("passes %s %s", { timeout: 600_000 }, async (program, ...options) => {
    const env = { REGAL_DISABLE_VERSION_CHECK: "1" };
    const { exitCode, all } = await execa(program, [...options, folder], { reject: false, all: true, env });
    expect(exitCode, all).toBe(0);
  });
});
