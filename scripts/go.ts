import { execFileSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

export const BIN = resolve(".engines/bin");

/** Karpenter needs a newer Go than most machines have. Any recent Go downloads this one as a module. */
export const TOOLCHAIN = { GOTOOLCHAIN: "go1.27.3" };

/** Runs the machine's Go, or else the one that `npm run engines` installs. */
export function go(args: readonly string[], variables: Readonly<Record<string, string>> = {}): string {
  const PATH = [process.env.PATH, BIN].join(delimiter);
  // Nothing here needs C, and the installed Go names a C compiler that does not come with it.
  const env = { ...process.env, PATH, GOBIN: BIN, CGO_ENABLED: "0", ...variables };
  return execFileSync("go", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}
