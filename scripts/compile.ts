// Bundles the command and the library into build/, so that they start without resolving hundreds of modules.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build, type BuildOptions } from "esbuild";
import { READABLE, SCRIPT } from "../cli/bundle.ts";

/** What every check loads goes into the bundles. The other dependencies are loaded from node_modules when needed. */
const BUNDLED = [
  "@eslint-community/regexpp",
  "@exodus/bytes",
  "commander",
  // Not for a check, but the command cannot `require` an ES module on every Node.
  "execa",
  "fastest-levenshtein",
  "get-east-asian-width",
  "ignore",
  "js-yaml",
  "semver",
  "smol-toml",
  "tinyglobby",
  "unbash",
  "yaml",
];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: object };

const common = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  loader: { ".hbs": "text", ".csv": "text", ".wasm": "binary" },
  logLevel: "warning",
} as const satisfies BuildOptions;

async function bundleLibrary(): Promise<void> {
  // One build for all entry points, so that they share one copy of the DSL.
  await build({
    ...common,
    entryPoints: {
      index: "cli/library/index.ts",
      resources: "cli/library/resources.ts",
      shell: "cli/library/shell.ts",
      [READABLE]: "cli/main.ts",
    },
    outdir: "build",
    splitting: true,
    // Bundled CommonJS still requires Node's own modules.
    banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
  });
  const library = (await import(pathToFileURL("build/index.js").href)) as typeof import("../cli/library/index.ts");
  writeFileSync("build/karplint.schema.json", `${JSON.stringify(library.configSchema(), null, 2)}\n`);
}

/** In the form that cli/bundle.ts runs. */
async function bundleCommand(): Promise<void> {
  await build({ ...common, entryPoints: ["cli/launch.ts"], outfile: "build/karplint.js" });
  await build({
    ...common,
    entryPoints: ["cli/main.ts"],
    outfile: `build/${SCRIPT}`,
    format: "cjs",
    // The script and its bytecode are read at every start.
    minify: true,
    legalComments: "linked",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__filename" },
    banner: { js: "(function (require, __filename) {" },
    footer: { js: "})" },
  });
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // One character beyond ASCII doubles what V8 holds of the text, and esbuild leaves those in regular expressions.
  writeFileSync(`build/${SCRIPT}`, readFileSync(`build/${SCRIPT}`, "utf8").replace(/[\x80-\uffff]/g, escaped));
}

/** V8 compiles a function when it is first called, so the bytecode is taken at the end of a check. */
async function saveBytecode(): Promise<void> {
  const { outputFiles } = await build({ ...common, entryPoints: ["scripts/save-bytecode.ts"], write: false });
  const check = [
    "check",
    "examples/checker",
    "examples/conftest-ci",
    "examples/editor",
    // These bring in MIME, the shell, NodeConfig and schedules, which most real pools and classes have.
    "policies/mime/mime-content-dropped/good/here-documents.yaml",
    "policies/disruption/budget-unlimited-outside-window/good",
    "--no-config",
    "--fail-on",
    "never",
  ];
  execFileSync(process.execPath, ["--input-type=module", "-", ...check], { input: outputFiles[0]?.text });
}

rmSync("build", { recursive: true, force: true });
await Promise.all([bundleLibrary(), bundleCommand()]);
await saveBytecode();
