import { admission } from "./admission.ts";
import { ajv } from "./ajv.ts";
import { conftest, conftestCombined } from "./conftest.ts";
import type { Engine } from "./engine.ts";
import { gatekeeper, reviewInGatekeeper } from "./gatekeeper.ts";
import { gator } from "./gator.ts";
import { kyvernoJoins } from "./kyverno-joins.ts";
import { kyvernoValidating } from "./kyverno-validating.ts";
import { kyverno } from "./kyverno.ts";
import { runWasmCombined, wasm } from "./wasm.ts";
import { yamlLanguageServer } from "./yaml-language-server.ts";

/** Every engine, installed or not: run each inside `describeWith(engine.binaries, …)`. */
export const engines: readonly Engine[] = [
  conftest,
  wasm,
  gatekeeper,
  gator,
  kyverno,
  kyvernoValidating,
  admission,
  ajv,
  yamlLanguageServer,
];

/** Those that are given the objects of one cluster, and let rules look from one to another. */
export const joinEngines: readonly Engine[] = [
  conftestCombined,
  { ...wasm, run: runWasmCombined },
  {
    ...gatekeeper,
    run: (distDir, objects) =>
      reviewInGatekeeper(
        distDir,
        objects.map((object) => ({ operation: "", object })),
        objects,
      ),
  },
  gator,
  kyvernoJoins,
];
