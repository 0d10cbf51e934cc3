// Runs the bundled command on this process's arguments, and then saves all that V8 compiled of it.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { BYTECODE, runBundle } from "../cli/bundle.ts";

const script = runBundle(resolve("build"));
process.on("exit", () => writeFileSync(resolve("build", BYTECODE), script.createCachedData()));
