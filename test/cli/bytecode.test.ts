import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { execa } from "execa";
import { expect, it } from "vitest";
import { BYTECODE, SCRIPT } from "../../cli/bundle.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { ERROR, karplint, pod, ROOT } from "./karplint.ts";

const built = (name: string) => join(ROOT, "build", name);
const bytecode = readFileSync(built(BYTECODE));

it("the Node that compiled the command takes its bytecode", async () => {
  const probe = `const [source, cachedData] = process.argv.slice(1).map((path) => fs.readFileSync(path));
    new vm.Script(String(source), { cachedData }).cachedDataRejected`;
  expect((await execa(process.execPath, ["-p", probe, built(SCRIPT), built(BYTECODE)])).stdout).toBe("false");
});

it("the readable copy, which KARPLINT_DEBUG runs, gives the same report", async () => {
  const [usual, readable] = await Promise.all(
    ["", "1"].map((KARPLINT_DEBUG) => karplint(["check", "-"], { input: pod, env: { KARPLINT_DEBUG } })),
  );
  expect(usual).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`[${ERROR}]`) });
  expect(readable).toEqual(usual);
});

it.each([
  ["missing", undefined, []],
  ["empty", Buffer.alloc(0), []],
  ["cut short", bytecode.subarray(0, bytecode.length / 2), []],
  ["of another script", new Script("1").createCachedData(), []],
  ["for an engine that is set up otherwise", bytecode, ["--no-opt"]],
])("the command works with bytecode that is %s", async (_name, content, flags) => {
  await withFiles({ "package.json": '{ "type": "module" }', "pod.yaml": pod }, async (cwd) => {
    for (const name of ["karplint.js", SCRIPT]) cpSync(built(name), join(cwd, name));
    if (content) writeFileSync(join(cwd, BYTECODE), content);
    const run = await execa(process.execPath, [...flags, "karplint.js", "check", "pod.yaml"], { cwd, reject: false });
    expect(run).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`[${ERROR}]`), stderr: "" });
  });
});
