import { admission } from "./admission.ts";
import { ajv } from "./ajv.ts";
import { conftest, conftestCombined } from "./conftest.ts";
import type { Engine } from "./engine.ts";
import { gatekeeper } from "./gatekeeper.ts";
import { gator } from "./gator.ts";
import { kyvernoValidating } from "./kyverno-validating.ts";
import { kyverno } from "./kyverno.ts";
import { wasm } from "./wasm.ts";
import { yamlLanguageServer } from "./yaml-language-server.ts";

/** Every engine, installed or not: run each inside `describeWith(engine.binaries, …)`. */
export const engines: readonly Engine[] = [
  conftest,
  conftestCombined,
  wasm,
  gatekeeper,
  gator,
  kyverno,
  kyvernoValidating,
  admission,
  ajv,
  yamlLanguageServer,
];
