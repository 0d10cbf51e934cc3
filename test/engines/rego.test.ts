import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { conftest, conftestCombined } from "../../cli/engines/conftest.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { runProgram } from "../../cli/engines/process.ts";
import { describeWith } from "./requirements.ts";
import { findings, message, objects, runOn } from "./sample-pack.ts";
import { runWasmCombined, wasm } from "../../cli/engines/wasm.ts";

const policy = `package main

subjects contains input if is_object(input)
subjects contains file.contents if some file in input

findings contains result if {
  some subject in subjects
  subject.spec.paused == true
  result := {
    "msg": "${message}", "rule": "paused",
    "apiVersion": subject.apiVersion, "kind": subject.kind, "name": subject.metadata.name,
  }
}

deny contains result if some result in findings
warn contains result if { some result in findings; false }
`;

for (const engine of [conftest, conftestCombined]) {
  describeWith(engine.binaries, engine.name, () => {
    const run = (rego: string) => runOn(engine, { "conftest/policy.rego": rego });

    it("reports denials and warnings", async () => {
      expect(await run(policy)).toEqual(findings);
      expect(await run(policy.replace(/^warn.*/m, "").replace("deny", "warn"))).toEqual(findings);
    });

    it.each([
      ["another package", policy.replace("main", "other"), "not in package main"],
      ["no deny or warn", policy.replace(/^(deny|warn).*/gm, ""), "ran no rule"],
      ["a syntax error", `${policy} {`, "rego_parse_error"],
      ["an exception", `${policy}\nexception contains [""] if true`, "skipped a rule"],
      ["a message with no prefix", policy.replace("[paused] ", ""), "not one line"],
      ["fields that contradict the message", policy.replace('"rule": "paused"', '"rule": "other"'), "should name"],
    ])("throws on %s", (_, rego, error) => expect(run(rego)).rejects.toThrow(error));
  });
}

describeWith(["opa", "tar"], wasm.name, () => {
  const build = (rego: string, rules = ["findings", "deny", "warn"]) =>
    withFiles({ "policy.rego": rego }, async (cwd) => {
      await runProgram(
        "opa",
        ["build", "-t", "wasm", ...rules.flatMap((rule) => ["-e", `main/${rule}`]), "policy.rego"],
        { cwd },
      );
      await runProgram("tar", ["-xzf", "bundle.tar.gz"], { cwd });
      return { "wasm/policy.wasm": await readFile(join(cwd, "policy.wasm")) };
    });

  it("judges objects one by one and together", async () => {
    const files = await build(policy);
    expect(await runOn(wasm, files)).toEqual(findings);
    expect(await withFiles(files, (distDir) => runWasmCombined(distDir, objects))).toEqual(findings);
  });

  it("throws on a host built-in that no input reaches", async () => {
    const files = await build(`${policy}\nwarn contains sprintf("%v", [input.never])`);
    await expect(runOn(wasm, files)).rejects.toThrow("host built-ins: sprintf");
  });

  it("throws on a missing entrypoint", async () => {
    await expect(runOn(wasm, await build(policy.replace(/^warn.*/m, ""), ["findings", "deny"]))).rejects.toThrow(
      "entrypoints: main/warn",
    );
  });

  it("throws when a finding is neither denied nor warned of", async () => {
    const files = await build(policy.replace(/^deny.*/m, "deny := set()"));
    await expect(runOn(wasm, files)).rejects.toThrow("is not main/deny plus main/warn");
  });
});
