import { readingsOf, refuseUnreadable, type PathOptions } from "../check/readings.ts";
import type { Report } from "../check/report.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type Verdict, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type Setup, type SetupOptions } from "../config/setup.ts";
import type { FixOptions } from "../fix/run.ts";
import { readText, type Reading } from "../input/index.ts";

export interface CheckOptions extends SetupOptions, VerdictOptions, Pick<PathOptions, "rendered"> {}

export interface CheckResult extends Report, Verdict {}

async function check(options: CheckOptions, run: (setup: Setup) => Promise<Report>): Promise<CheckResult> {
  const report = await run(await setUp(options));
  return { ...report, ...verdictOf(report, options) };
}

/** Checks files and folders, as `karplint check` does. */
export async function checkFiles(
  paths: readonly string[],
  options: CheckOptions & PathOptions = {},
): Promise<CheckResult> {
  refuseUnreadable(paths, options);
  return check(options, (setup) => runCheck(readingsOf(paths, setup, options), setup));
}

/** Fixes files and folders and checks what is left, as `karplint check --fix` does. */
export async function fixFiles(
  paths: readonly string[],
  options: CheckOptions & PathOptions & FixOptions = {},
): Promise<CheckResult> {
  refuseUnreadable(paths, options);
  const { runFix } = await import("../fix/run.ts");
  return check(options, (setup) => runFix(readingsOf(paths, setup, options), setup, options));
}

/** Checks the text of one file. `file` names it in findings, and its extension helps to tell the format. */
export function checkText(text: string, options: CheckOptions & { readonly file?: string } = {}): Promise<CheckResult> {
  return check(options, (setup) =>
    runCheck([readText({ path: options.file ?? "-", text }, { rendered: options.rendered })], setup),
  );
}

/** Checks parsed objects. A finding's `file` is `objects[N]`, and its `path` leads to the field. */
export function checkObjects(objects: readonly object[], options: CheckOptions = {}): Promise<CheckResult> {
  function* readings(): Iterable<Reading> {
    for (const [index, object] of objects.entries()) {
      const file = { path: `objects[${index}]`, text: JSON.stringify(object, null, 2) };
      yield readText(file, { rendered: options.rendered });
    }
  }
  return check(options, (setup) => runCheck(readings(), setup));
}
