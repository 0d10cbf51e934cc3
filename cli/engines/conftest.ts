import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type Engine, indexByIdentity, type KubeObject } from "./engine.ts";
import { findFiles, withFiles } from "./files.ts";
import { runProgram } from "./process.ts";
import { fromRegoResult, type RegoResult } from "./rego-result.ts";

interface Row {
  filename: string;
  successes: number;
  failures?: { msg: string; metadata?: RegoResult }[];
  warnings?: Row["failures"];
  exceptions?: unknown[];
  skipped?: unknown[];
}

function resultsOf(row: Row): RegoResult[] {
  const results = [...(row.failures ?? []), ...(row.warnings ?? [])];
  if (row.exceptions || row.skipped) throw new Error(`conftest skipped a rule: ${JSON.stringify(row)}`);
  if (row.successes + results.length === 0) throw new Error(`conftest ran no rule on ${row.filename}`);
  return results.map(({ msg, metadata }) => ({ ...metadata, msg }));
}

/** Gives each object a file, because conftest merges the results of a file's documents and may drop some of them. */
async function runConftest(distDir: string, objects: readonly KubeObject[], combine: boolean): Promise<Row[]> {
  const policyDir = resolve(distDir, "conftest");
  const policies = await findFiles(policyDir, "**/*.rego");
  if (policies.length === 0 || objects.length === 0) return [];
  for (const path of policies) {
    if (!/^package main$/m.test(await readFile(path, "utf8"))) {
      throw new Error(`conftest would not run ${path}: it is not in package main.`);
    }
  }
  const files = Object.fromEntries(objects.map((object, index) => [`objects/${index}.json`, JSON.stringify(object)]));
  const args = ["test", "-p", policyDir, "-o", "json", ...(combine ? ["--combine"] : []), "objects"];
  const run = await withFiles(files, (cwd) => runProgram("conftest", args, { cwd, exitCodes: [0, 1] }));
  if (run.stderr !== "") throw run.failure("reported an error");
  const rows = JSON.parse(run.stdout) as Row[];
  if (rows.length !== (combine ? 1 : objects.length)) throw run.failure(`gave ${rows.length} rows`);
  return rows;
}

export const conftest: Engine = {
  name: "conftest",
  target: "conftest",
  binaries: ["conftest"],
  async run(distDir, objects) {
    const rows = await runConftest(distDir, objects, false);
    return rows.flatMap((row) =>
      resultsOf(row).map((result) => fromRegoResult(result, objects, Number(basename(row.filename, ".json")))),
    );
  },
};

export const conftestCombined: Engine = {
  ...conftest,
  name: "conftest --combine",
  async run(distDir, objects) {
    const indexOf = indexByIdentity(objects);
    const rows = await runConftest(distDir, objects, true);
    return rows.flatMap(resultsOf).map((result) => fromRegoResult(result, objects, indexOf(result)));
  },
};
