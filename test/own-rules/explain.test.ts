import { expect, it } from "vitest";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import { karplint } from "../cli/karplint.ts";
import { CONFIG, HAS_GPU, pool, ruleFile } from "./support.ts";

const FIELDS = `details: "Accelerators are shared.", references: ["https://example.com/gpu"],
  symptoms: ["the accelerator quota of … is spent", "over quota", "could not schedule pod, the team has no accelerators"]`;
const project = {
  ...CONFIG,
  "rules/gpu.ts": ruleFile("own-gpu", HAS_GPU, FIELDS),
  "pools.yaml": `${pool("a")}---\n${pool("b")}`,
};

const explain = (args: string[], files: Files = {}, input?: string) =>
  withFiles({ ...project, ...files }, (cwd) => karplint(["explain", ...args], { cwd, input }));
const json = async (args: string[], files?: Files, input?: string) =>
  JSON.parse((await explain([...args, "--format", "json"], files, input)).stdout);

it("lists an own rule, prints it by id, and suggests it for a near miss", async () => {
  expect((await explain([])).stdout).toMatch(/^own-gpu +error +A fault$/m);
  const { exitCode, stdout } = await explain(["own-gpu"]);
  for (const part of [
    "It fails.",
    "Accelerators are shared.",
    "Remedy: Mend it.",
    "NodePool, Provisioner",
    "over quota",
    "example.com/gpu",
  ])
    expect(stdout).toContain(part);
  expect(exitCode).toBe(0);
  expect(await explain(["own-gup"])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"own-gpu"?') });
});

it.each([
  ["a symptom with a gap", 'ERROR The accelerator quota of nodepool "b" is spent'],
  ["a short symptom", "ERROR nodepool/b is over quota"],
  ["a symptom that starts as a built-in one does", "could not schedule pod, the team has no accelerators, nodepool=b"],
  ["an engine's refusal", 'The nodepools "b" is invalid: : denied request: [own-gpu] It fails. Mend it.'],
])("leads from %s to the rule, and with --in to the object that is named", async (_, line) => {
  const { explanations } = await json(["-", "--in", "pools.yaml"], {}, `${line}\n`);
  expect(explanations).toMatchObject([{ verdict: "manifest", meaning: "It fails.", rules: ["own-gpu"] }]);
  expect(explanations[0].findings).toMatchObject([
    { rule: "own-gpu", resource: { name: "b" }, named: true },
    { rule: "own-gpu", resource: { name: "a" }, named: false },
  ]);
});

it("finds the cause even if the configuration turns the rule off", async () => {
  const off = { "karplint.yaml": `${CONFIG["karplint.yaml"]}rules: { own-gpu: off }\n` };
  expect((await json(["own-gpu", "--in", "."], off)).findings).toHaveLength(2);
});

it("does not clear the manifests by a rule that the version kept from running", async () => {
  const files = { "rules/gpu.ts": ruleFile("own-gpu", HAS_GPU, 'versions: { kubernetes: ">=1.33.0" }') };
  const run = await explain(["own-gpu", "--in", "."], files);
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--kubernetes-version") });
  expect(run.stdout).not.toContain("Nothing of the kind");
  expect((await json(["own-gpu", "--in", ".", "--kubernetes-version", "1.33"], files)).findings).toHaveLength(2);
});

it("says that own rules were left out", async () => {
  const run = await explain(["own-gpu", "--no-own-rules"]);
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("those in rules/*.ts were left out") });
});
