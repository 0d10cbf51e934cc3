import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { conftest, regoModules } from "../conftest/index.ts";
import { MissingTool, type Artifact, type Target } from "../target.ts";

const ENTRYPOINTS = ["main/findings", "main/deny", "main/warn"];

function compileToWasm(modules: readonly Artifact[]): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "karplint-wasm-"));
  try {
    for (const { path, content } of modules) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    // Source paths are embedded in the module, so they are relative: the bytes must not depend on the folder.
    const options = ["--target", "wasm", ...ENTRYPOINTS.flatMap((entrypoint) => ["--entrypoint", entrypoint])];
    const run = spawnSync("opa", ["build", ...options, ...modules.map(({ path }) => path)], {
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

/** The conftest policy, compiled. */
export const wasm: Target = {
  ...conftest,
  name: "wasm",
  emit: (rules) => [{ path: "wasm/policy.wasm", content: compileToWasm(regoModules(rules)) }],
};
