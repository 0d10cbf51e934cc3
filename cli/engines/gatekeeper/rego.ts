// The limits that Gatekeeper's constraint framework puts on Rego which plain OPA accepts.
import { runProgram } from "../process.ts";

interface Term {
  type: string;
  value: unknown;
}

interface Module {
  package: { path: Term[] };
  imports?: { path: { value: Term[] } }[];
  rules?: { head: { name?: string } }[];
}

const spell = (ref: readonly Term[]): string =>
  ref.map(({ value }) => (typeof value === "string" ? value : "_")).join(".");

function* dataReferences(node: unknown): Generator<Term[]> {
  if (typeof node !== "object" || node === null) return;
  const { type, value } = node as Term;
  if (type === "ref" && (value as Term[])[0]!.value === "data") yield value as Term[];
  for (const child of Object.values(node)) yield* dataReferences(child);
}

/** Checks the syntax tree of a template's Rego, and returns the reference to its package. */
export async function checkModule(folder: string, file: string): Promise<string> {
  const { stdout } = await runProgram("opa", ["parse", "--v0-compatible", "--format", "json", file], { cwd: folder });
  const { package: declaration, imports = [], rules = [] } = JSON.parse(stdout) as Module;
  // Gatekeeper also allows data.lib, which holds nothing for a template that has no libs.
  for (const { path } of imports) {
    if (path.value[0]!.value !== "future") throw new Error(`${file} may not import ${spell(path.value)}.`);
  }
  for (const ref of dataReferences(rules)) {
    if (ref[1]?.type !== "string" || ref[1].value !== "inventory") {
      throw new Error(`${file} may not refer to ${spell(ref)}.`);
    }
  }
  if (!rules.some(({ head }) => head.name === "violation")) throw new Error(`${file} has no violation rule.`);
  return `data${declaration.path
    .slice(1)
    .map(({ value }) => `[${JSON.stringify(value)}]`)
    .join("")}`;
}

/** Those of the OPA inside Gatekeeper 3.21, less the built-in that its deployment turns off. */
export async function gatekeeperCapabilities(): Promise<string> {
  const capabilities = JSON.parse((await runProgram("opa", ["capabilities", "--version", "v1.10.0"])).stdout);
  const builtins = (capabilities.builtins as { name: string }[]).filter(({ name }) => name !== "http.send");
  return JSON.stringify({ ...capabilities, builtins });
}
