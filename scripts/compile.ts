// Bundles the command into build/, so that it starts without resolving hundreds of modules.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("build", { recursive: true, force: true });
await build({
  entryPoints: { karplint: "cli/main.ts" },
  outdir: "build",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  loader: { ".hbs": "text", ".csv": "text" },
  logLevel: "warning",
});
