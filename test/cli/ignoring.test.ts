import { describe, expect, it } from "vitest";
import { budget, ERROR, pod, reportIn, WARNING } from "./karplint.ts";
import { checked, poolWith, SHORT } from "./repository.ts";

describe("the ignore annotation", () => {
  const ignoring = (ids: string) => budget().replace("spec:", `  annotations:\n    karplint/ignore: ${ids}\nspec:`);

  it("silences the rule that it names", async () => {
    expect(await reportIn({ "a.yaml": ignoring(`${ERROR}, ${WARNING}`) })).toMatchObject({ findings: [], notes: [] });
  });

  it("draws a note on a misspelt id", async () => {
    expect(await reportIn({ "a.yaml": ignoring("pdb-never-allow-eviction") })).toMatchObject({
      findings: [{ rule: WARNING }],
      notes: [{ file: "a.yaml", line: 6, column: 22, message: expect.stringContaining(`Did you mean "${WARNING}"?`) }],
    });
  });
});

describe("an ignore comment", () => {
  const above = (text: string, line: string, comment: string) =>
    text.replace(new RegExp(`^( *).*${line}`, "m"), `$1${comment}\n$&`);
  const script = '#!/bin/bash\n/etc/eks/bootstrap.sh main \\\n  --kubelet-extra-args="--max-pods=9"\n';
  const hcl =
    'resource "kubernetes_manifest" "a" {\n  manifest = {\n    apiVersion = "policy/v1"\n    kind = "PodDisruptionBudget"\n    spec = {\n      maxUnavailable = 0\n      selector = { matchLabels = { a = "b" } }\n    }\n  }\n}\n';

  it.each([
    ["a.yaml", pod, "provisioner-name", `# karplint-ignore-next-line ${WARNING}, ${ERROR} -- until the upgrade`],
    [
      "a.yaml",
      poolWith("5m"),
      "expireAfter",
      `# karplint-ignore-next-line ${SHORT}\n# The fault's id covers its cases.`,
    ],
    ["a.tf", hcl, "maxUnavailable", `// karplint-ignore-next-line ${WARNING}`],
    ["a.sh", script, "bootstrap.sh", "# karplint-ignore-next-line bootstrap-argument-ignored"],
  ])("silences the next line in %s, and is counted", async (file, text, line, comment) => {
    expect((await checked({ [file]: text })).findings).toHaveLength(1);
    const silenced = above(text, line, comment).replaceAll("\n", file === "a.sh" ? "\n" : "\r\n");
    expect(await checked({ [file]: silenced })).toMatchObject({
      findings: [],
      notes: [],
      summary: { suppressed: { comment: 1 } },
    });
  });

  it.each([
    ["spec:", `# karplint-ignore-next-line ${WARNING}`, []],
    ["maxUnavailable", `# karplint-ignore-next-line ${ERROR}`, []],
    ["maxUnavailable", "# karplint-ignore-next-line", ["names no rule"]],
    ["maxUnavailable", "# karplint-ignore-next-line pdb-never-allow-eviction", [`Did you mean "${WARNING}"`]],
  ])("above %s as %j silences nothing", async (line, comment, notes) => {
    expect(await checked({ "a.yaml": above(budget(), line, comment) })).toMatchObject({
      findings: [{ rule: WARNING }],
      notes: notes.map((text) => ({ message: expect.stringContaining(text) })),
    });
  });

  it("is counted apart from the annotation", async () => {
    const annotated = budget().replace("metadata:", `metadata:\n  annotations: { karplint/ignore: ${WARNING} }`);
    expect((await checked({ "a.yaml": annotated })).summary.suppressed).toEqual({
      annotation: 1,
      comment: 0,
      baseline: 0,
    });
  });
});
