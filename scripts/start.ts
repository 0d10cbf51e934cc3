// Compiles the pack into dist/ and checks examples/, whose faults are there to be shown.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** Another release of opa would compile other bytes than the committed ones, so it is kept out of sight. */
function pathWithPinnedOpa(): string {
  const PATH = [resolve(".engines/bin"), process.env.PATH].join(delimiter);
  const pinned = /\bopa\s*=+\s*([\d.]+)/.exec(readFileSync("environment.yml", "utf8"))?.[1];
  const found = /^Version: (\S+)/.exec(String(spawnSync("opa", ["version"], { env: { PATH } }).stdout))?.[1];
  if (found === undefined || found === pinned) return PATH;
  console.error(`Not using opa ${found}: dist/ is built with ${pinned}, which \`npm run engines\` installs.`);
  return "";
}

function karplint(args: readonly string[], env = process.env): void {
  const { status } = spawnSync(process.execPath, ["build/karplint.js", ...args, "--no-config"], {
    env,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

karplint(["build"], { ...process.env, PATH: pathWithPinnedOpa() });
console.log();
karplint(["check", "examples", "--fail-on", "never"]);
