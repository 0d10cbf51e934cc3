import { readingsOf, type PathOptions } from "../check/readings.ts";
import type { Report } from "../check/report.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type Verdict, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type Setup, type SetupOptions } from "../config/setup.ts";
import { readText, type Reading } from "../input/index.ts";

export interface CheckOptions extends SetupOptions, VerdictOptions, Pick<PathOptions, "rendered"> {}

export interface CheckResult extends Report, Verdict {}

async function check(
  options: CheckOptions,
  read: (setup: Setup) => AsyncIterable<Reading> | Iterable<Reading>,
): Promise<CheckResult> {
  const setup = await setUp(options);
  const report = await runCheck(read(setup), setup);
  return { ...report, ...verdictOf(report, options) };
}

/** Checks files and folders, as `karplint check` does. */
export function checkFiles(paths: readonly string[], options: CheckOptions & PathOptions = {}): Promise<CheckResult> {
  return check(options, (setup) => readingsOf(paths, setup, options));
}

/** Checks the text of one file. `file` names it in findings, and its extension helps to tell the format. */
export function checkText(text: string, options: CheckOptions & { readonly file?: string } = {}): Promise<CheckResult> {
  return check(options, () => [readText({ path: options.file ?? "-", text }, { rendered: options.rendered })]);
}

/** Checks parsed objects. A finding's `file` is `objects[N]`, and its `path` leads to the field. */
export function checkObjects(objects: readonly object[], options: CheckOptions = {}): Promise<CheckResult> {
  return check(options, function* () {
    for (const [index, object] of objects.entries()) {
      const file = { path: `objects[${index}]`, text: JSON.stringify(object, null, 2) };
      yield readText(file, { rendered: options.rendered });
    }
  });
}
