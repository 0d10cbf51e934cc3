import { execFileSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

export const BIN = resolve(".engines/bin");

/** Runs the machine's Go, or else the one that `npm run engines` installs. */
export function go(args: readonly string[], variables: Readonly<Record<string, string>> = {}): string {
  const env = { ...process.env, PATH: [process.env.PATH, BIN].join(delimiter), GOBIN: BIN, ...variables };
  return execFileSync("go", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}
