// Packs a copy of the sources, because packing rebuilds build/, which other tests are running.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ERROR, pod, ROOT } from "./karplint.ts";

let scratch: string;
let project: string;
const inProject = (program: string, ...args: string[]) => execa(program, args, { cwd: project, reject: false });
const installed = (...args: string[]) => inProject(join(project, "node_modules/.bin/karplint"), ...args);

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "karplint-"));
  const source = join(scratch, "source");
  const left = ["node_modules", ".git", ".engines", "build", "test"].map((name) => join(ROOT, name));
  cpSync(ROOT, source, { recursive: true, filter: (path) => !left.includes(path) });
  symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"));
  const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", scratch], { cwd: source });

  project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "pod.yaml"), pod);
  const tarball = join(scratch, stdout.split("\n").at(-1)!);
  await execa("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", tarball], { cwd: project });
});

afterAll(() => rmSync(scratch, { recursive: true }));

it("the installed command checks", async () => {
  expect(await installed("check")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`[${ERROR}]`) });
});

it("the installed command builds", async () => {
  expect(await installed("build")).toMatchObject({ exitCode: 0 });
  expect(existsSync(join(project, `dist/conftest/rules/${ERROR}.rego`))).toBe(true);
});

it("the installed library type-checks in a strict project, and runs", async () => {
  writeFileSync(
    join(project, "use.ts"),
    `import { checkFiles, configSchema, hours, rule, type Finding } from "karplint";
     import { nodePool } from "karplint/resources";
     import * as shell from "karplint/shell";
     import schema from "karplint/karplint.schema.json" with { type: "json" };

     const texts = { id: "long-life", severity: "info", summary: "Long life", message: "Old.", remedy: "Renew." } as const;
     const mine = rule({ ...texts, on: nodePool, when: (pool) => pool.lifetime.greaterThan(hours(1000)) });
     // @ts-expect-error: there is no such field
     export const mistyped = () => rule({ ...texts, on: nodePool, when: (pool) => pool.liftime.isPresent() });
     // @ts-expect-error: there is no such preset
     export const misset = () => checkFiles([], { preset: "most" });

     const findings: readonly Finding[] = (await checkFiles(["pod.yaml"])).findings;
     const sameSchema = JSON.stringify(schema) === JSON.stringify(configSchema());
     console.log(findings[0]?.rule, typeof mine.build({ versions: {} }).condition, sameSchema, Object.keys(shell).length > 0);`,
  );
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--resolveJsonModule", "--outDir", "out"];
  expect(await inProject(tsc, ...flags, "use.ts")).toMatchObject({ exitCode: 0, stdout: "" });
  expect(await inProject(process.execPath, "out/use.js")).toMatchObject({ stdout: `${ERROR} object true true` });
});
