// The linter holds imports to the flow that docs/architecture.md describes.
import { dirname, join, relative } from "node:path";
import { ESLint } from "eslint";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { ROOT } from "../cli/karplint.ts";
import { pageAt } from "./pages.ts";

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(
  from: string,
  to: string,
  form = (path: string) => `import "${path}";`,
  by = "import-x/no-restricted-paths",
) {
  const [result] = await eslint.lintText(form(`./${relative(dirname(from), to)}`), { filePath: join(ROOT, from) });
  return result.messages.some(({ ruleId }) => ruleId === by);
}

const stages = pageAt("docs/architecture.md")
  .table("Folder")
  .map(([folder, , imports]) => {
    const path = folder.replaceAll("`", "");
    const [file] = globSync(`${path}*.ts`, { cwd: ROOT }).sort();
    return { path, file, name: path.replace(/^codegen\/|\/$/g, ""), imports: imports.match(/[\w/]+/g) ?? [] };
  });

it("has a row for each stage of the compiler", () => {
  const folders = globSync("codegen/*", { cwd: ROOT, onlyDirectories: true, expandDirectories: false });
  expect(stages.map(({ path }) => path)).toEqual(expect.arrayContaining(folders));
});

it.each(stages)("$name may import what its row says, which is only from the rows above", async (stage) => {
  const allowed = [];
  for (const other of stages.filter((each) => each !== stage)) {
    if (!(await isRefused(stage.file, other.file))) allowed.push(other.name);
  }
  expect(allowed).toEqual(stage.imports);
  expect(stages.slice(0, stages.indexOf(stage)).map(({ name }) => name)).toEqual(expect.arrayContaining(allowed));
  expect(await isRefused(stage.file, "test/cli/karplint.ts")).toBe(true);
});

it.each([
  (path: string) => `import type { Schema } from "${path}";`,
  (path: string) => `export * from "${path}";`,
  (path: string) => `await import("${path}");`,
])("a rule cannot reach a printer by any form of import: %#", async (form) => {
  expect(await isRefused("policies/a/b/rule.ts", "codegen/languages/json-schema/schema.ts", form)).toBe(true);
});

it.each([
  (path: string) => `import { setUp } from "${path}";\nsetUp({});`,
  (path: string) => `await import("${path}");`,
])("an import circle is refused: %#", async (form) => {
  expect(await isRefused("cli/rules/importer.ts", "cli/config/setup.ts", form, "import-x/no-cycle")).toBe(true);
});
