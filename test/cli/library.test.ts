import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { checkFiles, checkObjects, checkText, compile, fixFiles, loadPolicy } from "../../cli/library/index.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { describeWith } from "../engines/requirements.ts";
import { budget, ERROR, pod, soundBudget, WARNING } from "./karplint.ts";

describe("the library's checks", () => {
  it("take files", () =>
    withFiles({ "a.yaml": pod, "old/b.yaml": budget() }, async (cwd) => {
      const result = await checkFiles(["."], { cwd, exclude: ["old/"] });
      expect(result).toMatchObject({ exitCode: 1, findings: [{ rule: ERROR, file: "a.yaml", line: 8 }] });
    }));

  it("take text", async () => {
    const result = await checkText(budget(), { file: "b.yaml", rules: { [WARNING]: "error" } });
    expect(result).toMatchObject({
      exitCode: 1,
      findings: [{ rule: WARNING, severity: "error", file: "b.yaml", line: 6 }],
    });
  });

  it("take objects", async () => {
    const result = await checkObjects([parse(soundBudget), parse(budget("other"))]);
    expect(result).toMatchObject({ exitCode: 0, findings: [{ file: "objects[1]", path: "spec.maxUnavailable" }] });
  });

  it("do not pass what they could not check", async () => {
    for (const result of [
      await checkText("apiVersion: v1\nkind: [\n"),
      await checkObjects([{}]),
      await checkFiles([]),
    ]) {
      expect(result).toMatchObject({ exitCode: 2, failure: expect.any(String) });
    }
  });

  it.each([checkFiles, fixFiles])("refuse an empty path, and values that nothing would render", (run) =>
    withFiles({ "a.yaml": pod }, async (cwd) => {
      await expect(run([""], { cwd })).rejects.toThrow("a path is empty");
      await expect(run(["."], { cwd, values: ["a.yaml"] })).rejects.toThrow("--render");
    }),
  );

  it.each([{ rules: { "pdb-never": "off" } }, { preset: "al" }, { failOn: "warn" }])("refuse %j", (options) =>
    expect(checkText(pod, options)).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringContaining("Did you mean"),
    }),
  );
});

describeWith(["opa"], "the library's compiler and Wasm policy", () => {
  it("builds a policy that judges one object or several", () =>
    withFiles({}, async (cwd) => {
      const { omitted, artifacts } = await compile({ cwd, out: "pack", rules: { [WARNING]: "error" } });
      expect(omitted).toEqual([]);
      expect(existsSync(join(cwd, "pack/rules.json"))).toBe(true);

      const policy = await loadPolicy(artifacts.find(({ path }) => path === "wasm/policy.wasm")!.content);
      expect(policy.evaluate(parse(soundBudget))).toEqual([]);
      expect(policy.evaluate([parse(pod), parse(budget())])).toMatchObject([
        { rule: WARNING, severity: "error", apiVersion: "policy/v1", kind: "PodDisruptionBudget", name: "queue" },
        { rule: ERROR, namespace: "jobs", msg: expect.stringMatching(/^\[pod-selects-removed-label\] /) },
      ]);
      for (const input of [pod, null, [null]]) expect(() => policy.evaluate(input)).toThrow("expected parsed objects");
    }));
});
