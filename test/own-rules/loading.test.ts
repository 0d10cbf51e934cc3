import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkFiles, compile } from "../../cli/library/index.ts";
import * as library from "../../cli/library/index.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { checkIn, karplint, pod, reportIn } from "../cli/karplint.ts";
import { CONFIG, HAS_GPU, pool, ruleFile } from "./support.ts";

const project = { ...CONFIG, "rules/gpu.ts": ruleFile("own-gpu", HAS_GPU), "pool.yaml": pool() };
const own = ({ findings }) => findings.filter(({ rule }) => rule.startsWith("own-"));

it("takes severities and the ignore annotation, and finds the files from the configuration's folder", async () => {
  const files = {
    ...project,
    "karplint.yaml": "ruleFiles: [rules/*.ts, rules/gpu.ts]\nrules: { own-gpu: info }\n",
    "rules/index.ts": 'export { default } from "./gpu.ts";',
    "deep/pools.yaml": `${pool("a")}---\n${pool("b", "gpu", "{ karplint/ignore: own-gpu }")}`,
  };
  const report = await reportIn(files, [], "deep");
  expect(own(report)).toMatchObject([{ severity: "info", resource: { name: "a" } }]);
  expect(report.notes).toEqual([]);
});

it("reads a field that a model lacks, and a kind that the user describes", async () => {
  const widget = `kind({ apiVersion: "example.com/v1", kind: "Widget", plural: "widgets", namespaced: true,
    model: model.object({ spec: model.object({ size: model.integer({ default: 9 }) }) }) })`;
  const report = await reportIn({
    ...CONFIG,
    "rules/a.ts": ruleFile(
      "own-dns",
      `({ podSpec }) => withFields(podSpec, { dnsPolicy: model.string() }).dnsPolicy.equals("None")`,
      "on: workload",
    ),
    "rules/b.ts": ruleFile("own-size", "({ spec }) => spec.size.greaterThan(5)", `on: ${widget}`),
    "all.yaml": `${pod}  dnsPolicy: None\n---\n{ apiVersion: example.com/v1, kind: Widget, metadata: { name: w }, spec: {} }\n`,
  });
  expect(own(report).map(({ rule }) => rule)).toEqual(["own-dns", "own-size"]);
});

it.each([
  ["ruleFiles: [gone/*.ts]", /"gone\/\*\.ts" matches no TypeScript rule file/],
  [
    "ruleFiles: [rules/gpu.ts]\nrules: { own-gup: off }",
    /karplint\.yaml:2:10: unknown rule "own-gup". Did you mean "own-gpu"/,
  ],
  ["ruleFiles: []\nrules: { own-gpu: off }", /unknown rule "own-gpu"/],
])("refuses %j", async (config, stderr) => {
  expect(await checkIn({ ...project, "karplint.yaml": config })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(stderr),
  });
});

it("--no-own-rules runs none of the project's code, and says what it left out", async () => {
  const files = {
    "karplint.yaml": "ruleFiles: [rules/*.ts]\nrules: { own-gpu: error }\n",
    "rules/gpu.ts": `import { writeFileSync } from "node:fs"; writeFileSync("ran", "");${project["rules/gpu.ts"]}`,
    "pool.yaml": pool(),
  };
  await withFiles(files, async (cwd) => {
    const check = await karplint(["check", "--no-own-rules"], { cwd });
    expect(check).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("those in rules/*.ts were left out") });
    expect(await karplint(["test", "--no-own-rules"], { cwd })).toMatchObject({ exitCode: 2 });
    expect(existsSync(join(cwd, "ran"))).toBe(false);
    expect(await karplint(["check"], { cwd })).toMatchObject({ exitCode: 1 });
    expect(existsSync(join(cwd, "ran"))).toBe(true);
  });
});

it("gives a rule file every export of the library", async () => {
  const uses = `import * as whole from "karplint";\nfor (const name of ${JSON.stringify(Object.keys(library))}) whole[name];\n`;
  const report = await reportIn({ ...project, "rules/gpu.ts": uses + project["rules/gpu.ts"] });
  expect(own(report)).toHaveLength(1);
});

it("the library checks and compiles with them, and sees a file change", async () => {
  await withFiles(project, async (cwd) => {
    expect(own(await checkFiles(["pool.yaml"], { cwd }))).toHaveLength(1);
    expect(own(await checkFiles(["pool.yaml"], { cwd, ownRules: false }))).toHaveLength(0);
    writeFileSync(join(cwd, "rules/gpu.ts"), ruleFile("own-other", HAS_GPU));
    const { artifacts } = await compile({ cwd, config: false, ruleFiles: ["rules/gpu.ts"], targets: ["conftest"] });
    expect(artifacts.map(({ path }) => path)).toContain("conftest/rules/own-other.rego");
  });
});
