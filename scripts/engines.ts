// Installs the engines that environment.yml pins into .engines/, unless they are there already.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import which from "which";
import { parse } from "yaml";

const condaClients = ["micromamba", "mamba", "conda"];
const prefix = resolve(".engines");
const { channels, dependencies } = parse(readFileSync("environment.yml", "utf8")) as {
  channels: string[];
  dependencies: string[];
};

/** Every conda client records an installed package as conda-meta/NAME-VERSION-BUILD.json. */
function isUpToDate(): boolean {
  const folder = join(prefix, "conda-meta");
  const records = existsSync(folder) ? readdirSync(folder) : [];
  return dependencies.every((pin) => records.some((record) => record.startsWith(`${pin.replace("=", "-")}-`)));
}

function install(): number {
  const client = condaClients.find((name) => which.sync(name, { nothrow: true }));
  if (client === undefined) {
    console.warn(
      `WARNING: the pinned engines were not installed, because none of ${condaClients.join(", ")} is on the PATH.\n` +
        "The tests use the engines that are on the PATH, and name those that they could not run.",
    );
    return 0;
  }
  console.log(`Installing ${dependencies.join(", ")} with ${client}.`);
  rmSync(prefix, { recursive: true, force: true });
  // The clients differ in how they take an environment file, but all take this form.
  const sources = ["--override-channels", ...channels.flatMap((channel) => ["--channel", channel])];
  const { status } = spawnSync(
    client,
    ["create", "--yes", "--quiet", "--prefix", prefix, ...sources, ...dependencies],
    {
      stdio: "inherit",
    },
  );
  if (status === 0) return 0;
  // A half-linked environment must not pass for a finished one on the next run.
  rmSync(prefix, { recursive: true, force: true });
  console.error(`${client} could not install the engines in environment.yml.`);
  return 1;
}

if (!isUpToDate()) process.exitCode = install();
