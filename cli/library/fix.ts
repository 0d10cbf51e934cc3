import { readingsOf, type PathOptions } from "../check/readings.ts";
import { verdictOf } from "../check/verdict.ts";
import { setUp } from "../config/setup.ts";
import type { FixOptions } from "../fix/run.ts";
import type { CheckOptions, CheckResult } from "./check.ts";

/** Fixes files and folders and checks what is left, as `karplint check --fix` does. */
export async function fixFiles(
  paths: readonly string[],
  options: CheckOptions & PathOptions & FixOptions = {},
): Promise<CheckResult> {
  const [setup, { runFix }] = await Promise.all([setUp(options), import("../fix/run.ts")]);
  const report = await runFix(readingsOf(paths, setup, options), setup, options);
  return { ...report, ...verdictOf(report, options) };
}
