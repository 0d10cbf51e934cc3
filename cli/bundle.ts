// On a few files, compiling the command would take longer than checking them. So main.ts is bundled as one script, and
// runs from the bytecode that `npm run compile` saved. V8 passes over bytecode that another Node wrote.
import type { Script } from "node:vm";

// An import would load every part of each module, streams and all.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { join } = process.getBuiltinModule("node:path");
const vm = process.getBuiltinModule("node:vm");

/** It is ASCII, and its value is a function of `require` and its own path. */
export const SCRIPT = "command.js";
export const BYTECODE = "command.bytecode";
/** The same command with its names kept, for stack traces and profiles. */
export const READABLE = "readable";

export function runBundle(folder: string): Script {
  const [filename, bytecode] = [join(folder, SCRIPT), join(folder, BYTECODE)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new vm.Script(readFileSync(filename, "latin1"), { filename, cachedData });
  script.runInThisContext()(createRequire(filename), filename);
  return script;
}
