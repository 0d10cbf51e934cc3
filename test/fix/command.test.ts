import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { budget, karplint, pod, reportIn } from "../cli/karplint.ts";
import { withFiles } from "../../cli/engines/files.ts";

const mended = (text: string) => text.replace("provisioner-name", "nodepool");

test("--fix keeps the byte order mark, the mode and a link, and reports what is left", () =>
  withFiles({ "real.yaml": `\uFEFF${pod}`, "pdb.yaml": budget() }, async (cwd) => {
    chmodSync(join(cwd, "real.yaml"), 0o640);
    symlinkSync("real.yaml", join(cwd, "link.yaml"));
    const run = await karplint(["check", "--fix", "link.yaml", "pdb.yaml"], { cwd });
    expect(run).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/Fixed 1 finding in 1 file[^]*: 1 warning/),
    });
    expect(readFileSync(join(cwd, "real.yaml"), "utf8")).toBe(`\uFEFF${mended(pod)}`);
    expect(statSync(join(cwd, "real.yaml")).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(cwd, "link.yaml")).isSymbolicLink()).toBe(true);
  }));

test("--diff prints a patch and writes nothing", () =>
  withFiles({ "a.yaml": pod }, async (cwd) => {
    const run = await karplint(["check", "--diff"], { cwd, stripFinalNewline: false });
    expect(run).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/^--- a\/a.yaml\n/) });
    expect(applyPatch(pod, run.stdout)).toBe(mended(pod));
    expect(readFileSync(join(cwd, "a.yaml"), "utf8")).toBe(pod);
  }));

test("standard input and UTF-16 are declined with a reason", () =>
  withFiles({}, async (cwd) => {
    const bytes = Buffer.from(`\uFEFF${pod}`, "utf16le");
    writeFileSync(join(cwd, "wide.yaml"), bytes);
    const run = await karplint(["check", "--fix", "wide.yaml", "-"], { cwd, input: pod });
    expect(run).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/not UTF-8[^]*standard input|standard input[^]*not UTF-8/),
    });
    expect(readFileSync(join(cwd, "wide.yaml"))).toEqual(bytes);
  }));

test("findings say whether they are fixable", async () => {
  const { findings } = await reportIn({ "a.yaml": pod, "b.yaml": budget() });
  expect(findings).toMatchObject([{ fixable: true }, { fixable: false }]);
});
