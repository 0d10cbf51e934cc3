import { readingsOf, refuseUnreadable, type PathOptions } from "../check/readings.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type SetupOptions } from "../config/setup.ts";
import { REPORTERS, type Format } from "../report/index.ts";
import { Progress } from "../report/progress.ts";
import { complain, paintFor, print, printable } from "../terminal.ts";

export interface CheckFlags extends SetupOptions, PathOptions, VerdictOptions {
  readonly format: Format;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  refuseUnreadable(paths, flags);
  const setup = await setUp(flags);
  const progress = new Progress(process.stderr);
  const readings = readingsOf(paths.length > 0 ? paths : ["."], setup, {
    ...flags,
    onProgress: (done, total) => progress.update(done, total),
  });
  const report = await runCheck(readings, setup).finally(() => progress.clear());

  const verdict = verdictOf(report, flags);
  await print(REPORTERS[flags.format](report, { setup, verdict, paint: paintFor(process.stdout) }));
  if (verdict.failure !== undefined) complain(printable(verdict.failure));
  return verdict.exitCode;
}
