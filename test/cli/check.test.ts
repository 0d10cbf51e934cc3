import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { budget, checkIn, COMMAND, ERROR, karplint, pod, reportIn, soundBudget } from "./karplint.ts";

const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: settings }\n";
const broken = "apiVersion: v1\nkind: Pod\nmetadata: { name: [\n";

describe("the JSON report", () => {
  it("has the promised fields", async () => {
    const { findings, skipped, summary, exitCode } = await reportIn({ "apps/pod.yaml": pod, "b.yaml": soundBudget });
    expect(findings).toEqual([
      {
        rule: ERROR,
        fault: ERROR,
        severity: "error",
        message: expect.stringMatching(/^\[pod-selects-removed-label\] [^\n]+$/),
        remedy: expect.stringContaining("karpenter.sh/nodepool"),
        file: "apps/pod.yaml",
        line: 8,
        column: 5,
        path: 'spec.nodeSelector["karpenter.sh/provisioner-name"]',
        field: 'spec.nodeSelector["karpenter.sh/provisioner-name"]',
        resource: { apiVersion: "v1", kind: "Pod", name: "worker", namespace: "jobs" },
        fixable: true,
      },
    ]);
    expect({ skipped, summary, exitCode }).toMatchObject({
      skipped: [],
      summary: { files: 2, resources: 2 },
      exitCode: 1,
    });
  });

  it("sorts findings by position, whatever the order of the paths", async () => {
    const files = { "a.yaml": `${budget("z")}---\n${budget("y")}`, "b.yaml": budget() };
    const { findings } = await reportIn(files, ["b.yaml", "a.yaml"]);
    expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual(["a.yaml:6", "a.yaml:14", "b.yaml:6"]);
  });

  it("reads standard input", async () => {
    const { stdout } = await karplint(["check", "-", "--format", "json"], { input: pod });
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: ERROR, file: "-", line: 8 }]);
  });
});

describe("exit codes", () => {
  it.each([
    ["an error", pod, [], 1],
    ["a warning", budget(), [], 0],
    ["a warning, failing on warnings", budget(), ["--fail-on", "warning"], 1],
    ["a warning, failing on info", budget(), ["--fail-on", "info"], 1],
    ["an error, never failing", pod, ["--fail-on", "never"], 0],
    ["an error of a later Karpenter", pod, ["--karpenter-version", "v0.31"], 0],
    ["a kind that has no rules", configMap, [], 0],
    ["no manifest", "a: 1\n", ["--fail-on", "never"], 2],
    ["no manifest, when that is allowed", "a: 1\n", ["--allow-empty"], 0],
    ["broken YAML, even if an empty run is allowed", broken, ["--allow-empty", "--fail-on", "never"], 2],
  ])("%s", async (_name, text, args, exitCode) => {
    expect(await checkIn({ "a.yaml": text }, args)).toMatchObject({ exitCode });
  });

  it("checks what it can when a file is broken or missing", async () => {
    const run = await reportIn({ "a.yaml": broken, "b.yaml": pod }, [".", "gone.yaml", "--fail-on", "never"]);
    expect(run).toMatchObject({
      exitCode: 2,
      findings: [{ rule: ERROR }],
      skipped: [{ file: "a.yaml" }, { file: "gone.yaml", reason: expect.stringContaining("no such file") }],
      stderr: expect.stringContaining("could not check a.yaml (and 1 other file)"),
    });
  });

  it("does not pass an unrendered chart on the strength of a kind that has no rules", async () => {
    const run = await checkIn({
      "Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n",
      "templates/a.yaml": configMap,
    });
    expect(run).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("--render") });
  });

  it.each([
    [["check", "--formt", "json"], "--format"],
    [["check", "--format", "xml"], "sarif"],
    [["check", "--karpenter-version", "latest"], "not a Karpenter version"],
    [["check", "--kubernetes-version", "33"], "not a Kubernetes version"],
    [["check", "--config", "gone.yaml"], "gone.yaml"],
    [["check", "--values", "values.yaml"], "--render"],
    [["check", ""], "a path is empty"],
    [["chek"], "check"],
    [[], "Usage"],
  ])("refuses %j without a stack trace", async (args, hint) => {
    const run = await withFiles({ "a.yaml": soundBudget }, (cwd) => karplint(args, { cwd }));
    expect(run).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringContaining(hint) });
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });

  it.each([
    ["--help", /^ {2}check /m],
    ["--version", /^\d+\.\d+\.\d+$/],
  ])("passes on %s", async (flag, output) => {
    expect(await karplint([flag])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(output) });
  });
});

describe("large output", () => {
  const many = { "a.yaml": Array.from({ length: 1500 }, (_, index) => budget(`b${index}`)).join("---\n") };

  it("reaches a pipe whole", async () => {
    expect((await reportIn(many)).findings).toHaveLength(1500);
  });

  it("ends quietly, with the findings' exit code, when the reader leaves", () =>
    withFiles(many, async (folder) => {
      const script = 'set -o pipefail; "$0" "$1" check --fail-on warning "$2" | head -n 1';
      const run = await execa("bash", ["-c", script, process.execPath, COMMAND, join(folder, "a.yaml")], {
        reject: false,
      });
      expect(run).toMatchObject({ exitCode: 1, stderr: "", stdout: expect.stringContaining("a.yaml:6:3") });
    }));
});
