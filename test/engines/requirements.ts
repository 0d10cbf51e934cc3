// Suites that need something from outside the repository. None of them is ever left out in silence.
import { resolve } from "node:path";
import { describe, it } from "vitest";
import type { Engine } from "../../cli/engines/engine.ts";
import { missingBinaries } from "../../cli/engines/index.ts";

/** A suite whose one test carries the reason, for the reporter to list when the run ends. */
function describeNotRun(name: string, reason: string) {
  describe(name, () => it("was not run", ({ skip }) => skip(reason)));
}

/** `describe`, for a suite that runs these programs. Without them it is skipped by name, or fails under CI=true. */
export function describeWith(binaries: readonly string[], name: string, suite: () => void | Promise<void>): void {
  const missing = missingBinaries(binaries);
  const reason = `not on the PATH: ${missing.join(", ")}`;
  if (missing.length === 0) {
    describe(name, suite);
  } else if (process.env.CI === "true") {
    describe(name, () =>
      it("has its engines", () => {
        throw new Error(`CI must run every engine, but these are ${reason}. Run \`npm run pretest:thorough\`.`);
      }),
    );
  } else {
    describeNotRun(name, reason);
  }
}

/** A suite for each engine, or for those that ENGINE=a,b names. It takes `opa` to build the Wasm module. */
export function describeEngines(engines: readonly Engine[], suite: (engine: Engine) => void): void {
  for (const engine of engines.filter(({ name }) => process.env.ENGINE?.split(",").includes(name) ?? true)) {
    describeWith([...engine.binaries, ...(engine.target === "wasm" ? ["opa"] : [])], engine.name, () => suite(engine));
  }
}

/** `describe`, for a suite that reads other projects' files. It is given the folder that holds corpus/ and crds/. */
export function describeWithReferenceData(name: string, suite: (folder: string) => void | Promise<void>): void {
  const folder = process.env.KARPLINT_REFERENCE_DATA;
  if (folder) describe(name, () => suite(resolve(folder)));
  else describeNotRun(name, "KARPLINT_REFERENCE_DATA is not set");
}
