// Bundles the command and the library into build/, so that they start without resolving hundreds of modules.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** What every check loads goes into the bundle. The other dependencies are loaded from node_modules when needed. */
const BUNDLED = [
  "@eslint-community/regexpp",
  "@exodus/bytes",
  "commander",
  "fastest-levenshtein",
  "get-east-asian-width",
  "ignore",
  "js-yaml",
  "semver",
];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: object };

rmSync("build", { recursive: true, force: true });
// One build for all entry points, so that a user's rule and the command that runs it share one copy of the DSL.
await build({
  entryPoints: {
    karplint: "cli/main.ts",
    index: "cli/library/index.ts",
    resources: "policies/resources/index.ts",
    shell: "policies/lib/shell.ts",
  },
  outdir: "build",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Bundled CommonJS still requires Node's own modules.
  banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
  loader: { ".hbs": "text", ".csv": "text" },
  logLevel: "warning",
});

const library = (await import(pathToFileURL("build/index.js").href)) as typeof import("../cli/library/index.ts");
writeFileSync("build/karplint.schema.json", `${JSON.stringify(library.configSchema(), null, 2)}\n`);
