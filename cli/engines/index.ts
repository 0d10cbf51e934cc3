import which from "which";
import { ajv } from "./ajv.ts";
import { conftest, conftestCombined } from "./conftest.ts";
import type { Engine } from "./engine.ts";
import { audit, gatekeeper } from "./gatekeeper.ts";
import { gator, gatorOnCluster } from "./gator.ts";
import { kyverno } from "./kyverno.ts";
import { runWasmCombined, wasm } from "./wasm.ts";

/** The engines that need no cluster. */
export const offlineEngines: readonly Engine[] = [conftest, wasm, gatekeeper, gator, kyverno, ajv];

/** Those that are given the objects of one cluster, and let rules look from one to another. */
export const offlineJoinEngines: readonly Engine[] = [
  conftestCombined,
  { ...wasm, run: runWasmCombined },
  {
    ...gatekeeper,
    run: (distDir, objects) => audit(distDir, objects, objects),
  },
  gatorOnCluster,
];

export function missingBinaries(binaries: readonly string[]): string[] {
  return binaries.filter((binary) => !which.sync(binary, { nothrow: true }));
}
