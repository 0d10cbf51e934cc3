import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import { karplint, ROOT } from "../cli/karplint.ts";
import { describeWith } from "../engines/requirements.ts";
import { HAS_GPU, IMPORTS, pool, ruleFile } from "./support.ts";

const project = {
  "karplint.yaml": "ruleFiles: [rules/]\n",
  "rules/gpu/rule.ts": ruleFile("own-gpu", HAS_GPU),
  "rules/gpu/bad/a.yaml": `\uFEFF---\n${pool()}---\n${pool()}---\n`.replaceAll("\n", "\r\n"),
  "rules/gpu/good/a.yaml": pool("pool", "other"),
};

/** With only the programs of the project's own bin/. */
const testAlone = (files: Files, args: string[] = []) =>
  withFiles(files, (cwd) => {
    for (const path of Object.keys(files).filter((each) => each.startsWith("bin/"))) chmodSync(join(cwd, path), 0o755);
    return karplint(["test", ...args], { cwd, env: { PATH: join(cwd, "bin") } });
  });

it("runs what needs no program, and names the engines that are not installed", async () => {
  const { exitCode, stdout } = await testAlone(project);
  expect(stdout).toMatch(/checker +ajv\nown-gpu +2 +2\n/);
  for (const engine of ["conftest", "opa-wasm", "gatekeeper (opa)", "gator", "kyverno"])
    expect(stdout).toContain(`  ${engine}: `);
  expect(exitCode).toBe(0);
});

it("fails on each fixture that does not draw what it should", async () => {
  const files = {
    ...project,
    "rules/gpu/bad/b.yaml": `${pool()}---\n${pool("pool", "other")}`,
    "rules/gpu/bad/declared.yaml": `${pool("pool", "other")}---\n# expect: own-gpu\n${pool()}`,
    "rules/gpu/good/b.yaml": pool(),
    "rules/gpu/good/c.yaml": "{ apiVersion: v1, kind: Service, metadata: { name: a } }",
    "rules/bare/rule.ts": ruleFile("own-bare", HAS_GPU),
  };
  const { exitCode, stdout } = await testAlone(files);
  expect(stdout.split("Failed:\n")[1]!.split("\n\n")[0]!.split("\n")).toEqual([
    "  rules/gpu/bad/b.yaml:13: own-gpu should fire, and does not.",
    "  rules/gpu/good/b.yaml:1: own-gpu fires, and should not.",
    expect.stringContaining("good/c.yaml: it holds no kind"),
    expect.stringContaining("own-bare has no fixture"),
  ]);
  expect(exitCode).toBe(1);
  expect(await testAlone(files, ["rules/gpu/bad/declared.yaml"])).toMatchObject({ exitCode: 0 });
});

it("gives a document's line after a separator that has a comment", async () => {
  const { stdout } = await testAlone({
    ...project,
    "rules/gpu/bad/a.yaml": `--- # First\n${pool()}---\n${pool("pool", "other")}`,
  });
  expect(stdout).toContain("rules/gpu/bad/a.yaml:14: own-gpu should fire");
});

it("fails when an engine does not judge", async () => {
  const run = await testAlone({ ...project, "bin/conftest": "#!/bin/sh\necho '[]'\n" });
  expect(run).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("conftest did not judge") });
});

it("refuses a fixture that is not YAML", async () => {
  const run = await testAlone({ ...project, "rules/gpu/good/b.yaml": `${pool()}  a: [\n` });
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("rules/gpu/good/b.yaml") });
});

describeWith(["conftest", "opa", "kyverno"], "in the engines", () => {
  it("examples/own-rules passes its tests, and its manifests break each rule", async () => {
    const cwd = join(ROOT, "examples/own-rules");
    const { exitCode, stdout } = await karplint(["test"], { cwd });
    expect(stdout).toMatch(/required-tags( +1){6,7}\n/);
    expect(stdout).toMatch(/pool-team-differs( +1){4,5}( +-){2}\n/);
    expect(exitCode).toBe(0);
    const { findings } = JSON.parse((await karplint(["check", "--format", "json"], { cwd })).stdout);
    expect(findings.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(["required-tags", "instance-family-not-allowed", "pool-team-differs"]),
    );
  });
});

it("tests a fault with cases, its pinned lines, and that `when` says no more than `exactly`", async () => {
  const fault = (exactly: string) => `${IMPORTS}
export default rule({ id: "own-taint", summary: "A fault", remedy: "Remove it.", on: nodePool, cases: [
  { id: "own-gpu", severity: "error", message: "It fails.", when: ${HAS_GPU}, exactly: ${exactly} },
  { severity: "warning", message: "It may fail.", when: ({ taints }) => taints.hasMembers().at(taints) },
] });`;
  const files = (exactly: string, line: number) => ({
    "karplint.yaml": "ruleFiles: [rules/]\n",
    "rules/taint/rule.ts": fault(exactly),
    "rules/taint/bad/a.yaml": `# expect: own-gpu\n${pool()}---\n# expect: own-taint+${line}\n${pool("pool", "other")}`,
  });
  const isListed = (key: string) =>
    `({ taints }) => native("a list", [taints], ([list]) => list.filter(({ key }) => key === "${key}").map(() => ({})))`;

  const sound = await testAlone(files(isListed("gpu"), 11));
  expect(sound).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/own-gpu +1 +1\nown-taint +1 +1\n/) });
  expect((await testAlone(files(isListed("gpu"), 10))).stdout).toContain(
    "expected own-taint+10, but found own-taint+11.",
  );
  const narrow = await testAlone(files(isListed("tpu"), 11));
  expect(narrow).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("`when` of own-gpu holds, and `exactly` does not."),
  });
});
