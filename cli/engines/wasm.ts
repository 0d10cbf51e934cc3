import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { loadPolicy } from "@open-policy-agent/opa-wasm";
import { pagesFor } from "../../codegen/targets/wasm/memory.ts";
import { type Engine, type EngineFinding, indexByIdentity, type KubeObject } from "./engine.ts";
import { findFiles } from "./files.ts";
import { fromRegoResult, type RegoResult } from "./rego-result.ts";

type Policy = Awaited<ReturnType<typeof loadPolicy>>;

interface Exports {
  builtins(): number;
  opa_json_dump(address: number): number;
}

/** The SDK does not tell which built-ins a module asks of its host, and a missing one throws only when it is reached. */
function hostBuiltins({ wasmInstance, mem }: Policy): string[] {
  const { exports } = wasmInstance as unknown as { exports: Exports };
  const address = exports.opa_json_dump(exports.builtins());
  const bytes = Buffer.from(mem.buffer);
  return Object.keys(JSON.parse(bytes.toString("utf8", address, bytes.indexOf(0, address))));
}

function evaluate(policy: Policy, input: unknown, entrypoint: string): RegoResult[] {
  const result: unknown = policy.evaluate(input, entrypoint)[0]?.result;
  if (!Array.isArray(result)) throw new Error(`${entrypoint} gave ${JSON.stringify(result)} instead of a set.`);
  return result;
}

async function loadJudge(distDir: string): Promise<(input: unknown) => RegoResult[]> {
  const [path] = await findFiles(distDir, "wasm/policy.wasm");
  if (path === undefined) return () => [];
  const bytes = await readFile(path);
  const policy = await loadPolicy(bytes, pagesFor(bytes));
  const builtins = hostBuiltins(policy);
  if (builtins.length > 0) throw new Error(`${path} needs host built-ins: ${builtins.join(", ")}`);
  const missing = ["main/findings", "main/deny", "main/warn"].filter((name) => !(name in policy.entrypoints));
  if (missing.length > 0) throw new Error(`${path} lacks entrypoints: ${missing.join(", ")}`);

  const messages = (results: RegoResult[]): string[] => results.map(({ name, msg }) => `${name}: ${msg}`).sort();
  return (input) => {
    const findings = evaluate(policy, input, "main/findings");
    const bySeverity = ["main/deny", "main/warn"].flatMap((name) => evaluate(policy, input, name));
    if (!isDeepStrictEqual(messages(findings), messages(bySeverity))) {
      throw new Error(`main/findings is not main/deny plus main/warn: ${JSON.stringify({ findings, bySeverity })}`);
    }
    return findings;
  };
}

export const wasm: Engine = {
  name: "opa-wasm",
  target: "wasm",
  binaries: [],
  async run(distDir, objects) {
    const judge = await loadJudge(distDir);
    return objects.flatMap((object, index) => judge(object).map((result) => fromRegoResult(result, objects, index)));
  },
};

/** Judges the objects as one input, in the shape that `conftest --combine` gives them. */
export async function runWasmCombined(distDir: string, objects: readonly KubeObject[]): Promise<EngineFinding[]> {
  const indexOf = indexByIdentity(objects);
  const judge = await loadJudge(distDir);
  const results = judge(objects.map((contents) => ({ contents })));
  return results.map((result) => fromRegoResult(result, objects, indexOf(result)));
}
