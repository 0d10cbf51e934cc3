import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, it } from "vitest";
import { describeWith } from "../engines/requirements.ts";
import { ERROR, karplint, ROOT, WARNING } from "./karplint.ts";

const example = (name: string) => join(ROOT, "examples", name);

it("examples/checker has the two faults that it says, at its own severities", async () => {
  const { stdout, exitCode } = await karplint(["check", "--format", "json"], { cwd: example("checker") });
  expect(JSON.parse(stdout)).toMatchObject({
    findings: [
      { rule: "expire-after-too-short", severity: "warning" },
      { rule: "ami-alias-latest", severity: "error" },
    ],
    notes: [],
  });
  expect(exitCode).toBe(1);
});

it("all of examples/ can be read, as npm start needs", async () => {
  const run = await karplint(["check", "examples", "--fail-on", "never"], { cwd: ROOT });
  expect(run).toEqual({ exitCode: 0, stderr: "", stdout: expect.stringContaining(`[${ERROR}]`) });
});

describeWith(["conftest", "opa"], "the examples of compiled policies", () => {
  let pack: string;
  beforeAll(async () => {
    pack = mkdtempSync(join(tmpdir(), "karplint-"));
    const targets = ["--target", "conftest", "--target", "wasm"];
    expect(await karplint(["build", "--out", pack, ...targets])).toMatchObject({ exitCode: 0, stderr: "" });
  });
  afterAll(() => rmSync(pack, { recursive: true }));

  it("examples/conftest-ci fails on the removed label", async () => {
    const env = { POLICY: join(pack, "conftest") };
    const run = await execa(join(example("conftest-ci"), "check.sh"), ["--output", "json"], { env, reject: false });
    expect(JSON.parse(run.stdout)).toMatchObject([{ failures: [{ msg: expect.stringContaining(`[${ERROR}]`) }] }]);
    expect(run.exitCode).toBe(1);
  });

  it("examples/library gets one verdict from both engines", async () => {
    const args = ["check.js", join(pack, "wasm/policy.wasm")];
    const run = await execa(process.execPath, args, { cwd: example("library"), reject: false });
    expect(run.stdout.split("\n")).toEqual([
      expect.stringContaining(`checker: warning at spec.maxUnavailable: [${WARNING}]`),
      expect.stringContaining(`wasm: warning: [${WARNING}]`),
    ]);
    expect(run.exitCode).toBe(1);
  });
});
