import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { expect, it } from "vitest";
import { writePack } from "../../cli/build/write.ts";
import { setUp } from "../../cli/config/setup.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { buildPack } from "../../codegen/targets/pack.ts";
import { helm, kustomize, ruleOf } from "../admission/installers.ts";
import { karplint } from "../cli/karplint.ts";
import { describeWith } from "../engines/requirements.ts";
import { HAS_GPU, ruleFile } from "./support.ts";

const widget = `kind({ apiVersion: "example.com/v1", kind: "Widget", plural: "widgets", namespaced: true,
  model: model.object({ spec: model.object({ size: model.integer() }) }) })`;
const project = {
  "karplint.yaml": "ruleFiles: [rules/*.ts]\nrules: { own-gpu: warning, own-off: off }\n",
  "rules/a.ts": ruleFile("own-gpu", HAS_GPU),
  "rules/b.ts": ruleFile(
    "own-size",
    "({ spec }) => spec.size.greaterThan(5)",
    `on: ${widget}, message: "Over {{ .Values }}."`,
  ),
  "rules/c.ts": ruleFile("own-off", HAS_GPU),
};

// The whole pack takes seconds to build, and test/docs does that once with a rule of a user's.
describeWith(["kustomize", "helm"], "a build of own rules", () => {
  it("installs like the built-in pack, at the configured severities", () =>
    withFiles(project, async (cwd) => {
      const { ownRules, pack } = await setUp({ cwd });
      writePack(buildPack(ownRules, pack), cwd);

      const enforced = await kustomize({
        resources: [join(cwd, "admission")],
        components: [join(cwd, "components/enforce")],
      });
      const bindings = enforced.filter(({ kind }) => kind.endsWith("Binding"));
      expect(bindings.map((each) => `${ruleOf(each)} ${each.spec.validationActions[0]}`).sort()).toEqual([
        "own-gpu Warn",
        "own-size Deny",
      ]);
      expect(existsSync(join(cwd, "conftest/rules/own-off.rego"))).toBe(false);

      const { stdout } = await helm(["template", "karplint", join(cwd, "kyverno")]);
      expect(stdout).toContain("name: karplint-own-size");
      expect(readFileSync(join(cwd, "kyverno-rbac/cluster-role.yaml"), "utf8")).toMatch(
        /"example.com"\]\s+resources: \["widgets"\]/,
      );
    }));
});

it("builds only own rules for the chosen targets, under names that can stand beside the built-in pack", () =>
  withFiles(project, async (cwd) => {
    const build = (...args: string[]) => karplint(["build", ...args], { cwd });
    const built = () => glob("**/*.{yaml,rego,wasm}", { cwd: join(cwd, "dist"), ignore: "**/kustomization.yaml" });

    expect(await build("--only-own-rules", "--target", "conftest")).toMatchObject({ exitCode: 0 });
    expect((await built()).filter((path) => !/^conftest\/[^/]+$/.test(path)).sort()).toEqual([
      "conftest/rules/own-gpu.rego",
      "conftest/rules/own-size.rego",
    ]);

    expect(await build("--only-own-rules", "--target", "admission", "--target", "gatekeeper")).toMatchObject({
      exitCode: 0,
    });
    expect((await built()).filter((path) => /^(conftest|kyverno|schema|wasm)/.test(path))).toEqual([]);
    const bundled = (await built()).filter((path) => /^bundle\/(admission|gatekeeper\/templates)\//.test(path));
    expect(new Set(bundled.map((path) => /karplint-.*bundle/.exec(path)?.[0]))).toEqual(
      new Set(["karplint-own-bundle"]),
    );

    expect(await build("--target", "gatekeper")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("gatekeeper"),
    });
  }));

it("refuses to build only own rules where there are none", () =>
  withFiles({}, async (cwd) => {
    const result = await karplint(["build", "--only-own-rules"], { cwd });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("ruleFiles") });
    expect(existsSync(join(cwd, "dist"))).toBe(false);
  }));
