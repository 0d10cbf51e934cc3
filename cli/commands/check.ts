import { readingsOf, type PathOptions } from "../check/readings.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type SetupOptions } from "../config/setup.ts";
import { Refusal } from "../refusal.ts";
import { REPORTERS, type Format } from "../report/index.ts";
import { Progress } from "../report/progress.ts";
import { complain, paintFor, print, printable } from "../terminal.ts";

export interface CheckFlags extends SetupOptions, PathOptions, VerdictOptions {
  readonly format: Format;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  if (flags.values && !flags.render) throw new Refusal("--values is for the charts that --render renders. Give both.");
  // As an unset shell variable gives. It would stand for the working directory.
  if (paths.includes("")) throw new Refusal("a path is empty.");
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
