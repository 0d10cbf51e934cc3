import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Files, withFiles } from "../../cli/engines/files.ts";
import { library } from "../docs/project.ts";
import { karplint, reportIn } from "./karplint.ts";
import { checked, poolWith, SHORT, summarised } from "./repository.ts";

/** As the first release with baselines wrote it. Every later one must read it. */
const VERSION_1 = `{
  "version": 1,
  "findings": [
    {"object":"NodePool/work","fault":"expire-after-too-short","field":"spec.template.spec.expireAfter","severity":"warning","file":"a.yaml"},
    {"object":"NodePool/work","fault":"value-invalid","field":"spec.template.spec.requirements[kubernetes.io/arch].operator","severity":"error","file":"a.yaml"}
  ]
}
`;
const wrong = (key: string) => `        - { key: ${key}, operator: OneOf, values: [a] }\n`;
const old = poolWith("30m") + wrong("kubernetes.io/arch");
const against = (files: Files, paths?: string[]) =>
  checked({ "known.json": VERSION_1, ...files }, { baseline: "known.json" }, paths);

describe("a baseline", () => {
  it("is written, passes, and goes with its file when that is renamed", () =>
    withFiles({ "a.yaml": old, "karplint.yaml": "baseline: known.json" }, async (cwd) => {
      expect(await karplint(["check", "--write-baseline", "known.json"], { cwd })).toMatchObject({
        exitCode: 0,
        stdout: expect.stringContaining("Findings left out: 2 by the baseline."),
      });
      expect(readFileSync(join(cwd, "known.json"), "utf8")).toBe(VERSION_1);
      renameSync(join(cwd, "a.yaml"), join(cwd, "b.yaml"));
      expect(await library.checkFiles(["."], { cwd })).toMatchObject({ exitCode: 0, findings: [], stale: [] });
      expect(await karplint(["check", "--no-baseline"], { cwd })).toMatchObject({ exitCode: 1 });
    }));

  it("survives moved lines and items", async () => {
    const moved = `# A comment\n${old.replace("requirements:\n", "requirements:\n        - { key: kubernetes.io/os, operator: In, values: [linux] }\n")}`;
    expect(await against({ "a.yaml": moved })).toMatchObject({
      findings: [],
      stale: [],
      summary: { suppressed: { baseline: 2 } },
    });
  });

  it.each([
    ["field", { "a.yaml": poolWith("30m") + wrong("kubernetes.io/os") }, ["value-invalid error work"], 1],
    [
      "object",
      { "a.yaml": old.replace("name: work", "name: other") },
      [`${SHORT} warning other`, "value-invalid error other"],
      2,
    ],
    [
      "namesake",
      { "a.yaml": poolWith("720h") + wrong("kubernetes.io/arch"), "b.yaml": poolWith("30m") },
      [`${SHORT} warning work`],
      1,
    ],
    ["graver case", { "a.yaml": old.replace("30m", "5m") }, [`${SHORT}-to-start error work`], 1],
  ])(
    "reports a finding that is swapped for one of another %s, and the entry that is stale",
    async (_, files, expected, stale) => {
      const report = await against(files);
      expect(summarised(report)).toEqual(expected);
      expect(report.stale).toHaveLength(stale);
      expect(report.notes).toMatchObject(
        report.stale!.map(({ fault }) => ({ file: "known.json", line: fault === SHORT ? 4 : 5 })),
      );
    },
  );

  it("reports a finding that reaches one more cluster", async () => {
    const known = VERSION_1.replaceAll('"a.yaml"', '"a.yaml","clusters":["a"]');
    const files = (clusters: string) => ({
      "a.yaml": old,
      "known.json": known,
      "karplint.yaml": `clusters: { ${clusters} }`,
    });
    expect((await against(files("a: { paths: [a.yaml] }"))).findings).toHaveLength(0);
    expect((await against(files("a: { paths: [a.yaml] }, b: { paths: [a.yaml] }"))).findings).toHaveLength(2);
  });

  it("calls no entry stale whose file was not checked", async () => {
    expect(await against({ "a.yaml": old, "b.yaml": poolWith("720h", "b") }, ["b.yaml"])).toMatchObject({
      stale: [],
      notes: [],
    });
  });

  it.each([
    [VERSION_1.replace("1,", "2,"), "from a newer karplint"],
    [`<<<<<<< ours\n${VERSION_1}`, "Resolve the merge conflict"],
    ['{ "version": 1, "findings": [{}] }', "is not a baseline"],
  ])("is refused as %j", async (text, message) => {
    await expect(against({ "a.yaml": old, "known.json": text })).rejects.toThrow(message);
  });

  it("is not written by a run that could not read everything", () =>
    withFiles({ "a.yaml": old }, async (cwd) => {
      writeFileSync(join(cwd, "b.yaml"), `${old}a: [`);
      expect(await karplint(["check", "--write-baseline", "known.json"], { cwd })).toMatchObject({ exitCode: 2 });
      expect(existsSync(join(cwd, "known.json"))).toBe(false);
    }));
});

it("SARIF's fingerprints stay when lines move, and differ between findings", async () => {
  const fingerprints = async (text: string) =>
    (await reportIn({ "a.yaml": text }, ["--format", "sarif"])).runs[0].results.map(
      ({ partialFingerprints }) => partialFingerprints["karplint/v1"],
    );
  const [before, after] = await Promise.all([fingerprints(old), fingerprints(`# A comment\n${old}`)]);
  expect(after).toEqual(before);
  expect(new Set(before).size).toBe(2);
});
