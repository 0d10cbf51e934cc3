import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseConfig } from "../../cli/config/parse.ts";
import { karpenterVersion, kubernetesVersion } from "../../cli/config/versions.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";
import { budget, checkIn, ERROR, pod, reportIn, ROOT, WARNING } from "./karplint.ts";

describe("versions", () => {
  it.each([
    ["1.0.3", "1.0.3"],
    ["v0.37", "0.37.8"],
    ["1.1", "1.1.10"],
    ["1.10", "1.10.2"],
    ["0.30", "0.30.0"],
    ["1.99", "1.99.0"],
    [DEFAULT_KARPENTER_VERSION.replace(/\.\d+$/, ""), DEFAULT_KARPENTER_VERSION],
  ])("Karpenter %s is %s", (written, exact) => expect(karpenterVersion(written)).toBe(exact));

  it.each([
    ["1.30", "1.30.0"],
    ["v1.31.2-eks-7f9249a", "1.31.2"],
  ])("Kubernetes %s is %s", (written, exact) => expect(kubernetesVersion(written)).toBe(exact));

  it.each(["", "1", "1.x", "^1.2", "1.02", "1.2.3.4", "1.2\n"])("%j is refused", (written) => {
    expect(() => karpenterVersion(written)).toThrow("not a Karpenter version");
    expect(() => kubernetesVersion(written)).toThrow("not a Kubernetes version");
  });
});

describe("the file's reader and its schema", () => {
  const read = (text: string) => parseConfig("karplint.yaml", text, [WARNING, ERROR]);
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(ROOT, "build/karplint.schema.json"), "utf8")),
  );

  it.each([
    ["", {}],
    ["# nothing yet\n---\n", {}],
    ["$schema: ./karplint.schema.json\n", {}],
    [
      "karpenterVersion: 1.10\r\nkubernetesVersion: 1.30\r\n",
      { karpenterVersion: "1.10.2", kubernetesVersion: "1.30.0" },
    ],
    [`rules:\n  ${WARNING}: &level off\n  ${ERROR}: *level\n`, { rules: { [WARNING]: "off", [ERROR]: "off" } }],
    ["rules:\nexclude:\n  # - vendor/\n", { rules: {}, exclude: [] }],
    ['{ "preset": "all", "exclude": ["a/"] }', { preset: "all", exclude: ["a/"] }],
  ])("accept %j", (text, config) => {
    expect(read(text)).toEqual(config);
    expect(validate(parse(text))).toBe(true);
  });

  it.each([
    [
      "preset: all\nkarpenter-version: 1.2\n",
      '2:1: unknown setting "karpenter-version". Did you mean "karpenterVersion"?',
    ],
    ["colour: on\n", "Choose from: karpenterVersion, kubernetesVersion, preset, rules, ruleFiles, exclude"],
    ["preset: recomended\n", '1:9: unknown preset "recomended". Did you mean "recommended"?'],
    [
      "rules:\n  pdb-never-allow-evictions: off\n",
      `2:3: unknown rule "pdb-never-allow-evictions". Did you mean "${WARNING}"?`,
    ],
    [`rules:\n  ${ERROR}: warn\n`, 'Did you mean "warning"?'],
    [`rules:\n  ${ERROR}: false\n`, "Choose from: error, warning, info, off"],
    [`rules: [${ERROR}]\n`, "1:8: expected a severity for each rule"],
    ["exclude: vendor/\n", "1:10: expected a list"],
    ["karpenterVersion: latest\n", '1:19: "latest" is not a Karpenter version'],
    ["- preset\n", "1:1: expected settings"],
  ])("refuse %j", (text, message) => {
    expect(() => read(text)).toThrow(message);
    expect(validate(parse(text))).toBe(false);
  });

  it.each([
    ["preset: all\npreset: all\n", /2:1: .*unique/],
    ["preset: all\n---\npreset: all\n", /2:1: .*one YAML document/],
    ["exclude:\n  - *.json\n", /2:5: .*quotes/],
    ["exclude:\n  - !keep.yaml\n", /2:5: .*quotes/],
    ["presets: all\nexclude: [../a]\n", /1:1: unknown setting.*\n.*2:11: .*above/],
  ])("the reader refuses %j", (text, message) => expect(() => read(text)).toThrow(message));
});

describe("check", () => {
  const manifests = { "a/pod.yaml": pod, "a/budget.yaml": budget() };
  const fired = ({ findings }) => findings.map(({ rule, severity }) => `${rule} ${severity}`);

  it("finds the file above the working directory, as Windows saves it", async () => {
    const config = Buffer.from(`\ufeffrules:\r\n  ${WARNING}: error\r\n  ${ERROR}: off\r\n`, "utf16le");
    expect(fired(await reportIn({ ...manifests, "karplint.yaml": config }, [], "a"))).toEqual([`${WARNING} error`]);
  });

  it.each([
    [[], false],
    [["--karpenter-version", "1.0"], true],
    [["--no-config"], true],
    [["--config", "empty.yaml"], true],
  ])("lets %j decide over the file", async (args, fires) => {
    const run = await reportIn({ ...manifests, "karplint.yaml": "karpenterVersion: 0.31\n", "empty.yaml": "" }, args);
    expect(fired(run).includes(`${ERROR} error`)).toBe(fires);
  });

  it.each([
    [{ "karplint.yaml": "presets: all\n" }, "karplint.yaml:1:1: unknown setting"],
    [{ "karplint.yaml": "", ".karplint.yml": "" }, "Keep one"],
  ])("checks nothing under %j", async (files, message) => {
    expect(await checkIn({ ...manifests, ...files })).toEqual({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  describe("with excluded paths", () => {
    const files = {
      "karplint.yaml": "exclude: [./a/old/, '*.draft.yaml']\n",
      "a/old/pod.yaml": pod,
      "a/old/broken.yaml": "apiVersion: v1\nkind: [\n",
      "a/pod.draft.yaml": pod,
      "a/new/old/budget.yaml": budget(),
    };

    it.each([".", "a"])("takes them from the file's folder when run in %s", async (cwd) => {
      expect(await reportIn(files, [], cwd)).toMatchObject({ exitCode: 0, findings: [{ rule: WARNING }], skipped: [] });
    });

    it("names those that were asked for", async () => {
      const reason = "excluded by karplint.yaml";
      expect(await reportIn(files, ["a/old", "a/pod.draft.yaml"])).toMatchObject({
        exitCode: 2,
        findings: [],
        skipped: [
          { file: "a/old", reason },
          { file: "a/pod.draft.yaml", reason },
        ],
      });
    });
  });
});
