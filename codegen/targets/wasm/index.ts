import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { conftest, regoModules } from "../conftest/index.ts";
import { MissingTool, type Artifact, type Target } from "../target.ts";

const ENTRYPOINTS = ["main/findings", "main/deny", "main/warn"];

/** `opa build` orders several modules at random, which would change the bytes from one build to the next. */
function asOneModule(modules: readonly Artifact[]): string {
  const bodies = modules.map(({ content }) => String(content).replace(/^(#.*|package main)\n/gm, ""));
  return ["package main", ...bodies].join("\n");
}

function compileToWasm(modules: readonly Artifact[]): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "karplint-wasm-"));
  try {
    writeFileSync(join(folder, "policy.rego"), asOneModule(modules));
    // The source path is embedded in the module, so it is relative: the bytes must not depend on the folder.
    const options = ["--target", "wasm", ...ENTRYPOINTS.flatMap((entrypoint) => ["--entrypoint", entrypoint])];
    const run = spawnSync("opa", ["build", ...options, "policy.rego"], {
      cwd: folder,
      encoding: "utf8",
    });
    if (run.error && "code" in run.error && run.error.code === "ENOENT") {
      throw new MissingTool("opa is not on the PATH, and compiling to Wasm needs it");
    }
    if (run.status !== 0) throw new Error(`opa build failed: ${run.error?.message ?? run.stdout + run.stderr}`);
    const bundle = parseTar(gunzipSync(readFileSync(join(folder, "bundle.tar.gz"))));
    const policy = bundle.find(({ name }) => name.endsWith("policy.wasm"))?.data;
    if (!policy) throw new Error("opa build wrote no policy.wasm");
    return policy;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The conftest policy, compiled. It is compact because its strings and the names of its helpers must fit the 320 KiB
 * of memory that opa-wasm starts with, unless the caller asks for more.
 */
export const wasm: Target = {
  ...conftest,
  name: "wasm",
  emit: (rules) => [{ path: "wasm/policy.wasm", content: compileToWasm(regoModules(rules, { isCompact: true })) }],
};
