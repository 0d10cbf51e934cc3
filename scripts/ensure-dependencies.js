// `npm install --global GIT-URL`, which is how pre-commit installs a hook, runs `prepare` without the dependencies.
// This is JavaScript because nothing that could run TypeScript is installed yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/esbuild")) {
  execSync("npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}
