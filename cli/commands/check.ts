import { readingsOf, refuseUnreadable, type PathOptions } from "../check/readings.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type SetupOptions } from "../config/setup.ts";
import { Refusal } from "../refusal.ts";
import { REPORTERS, type Format } from "../report/index.ts";
import { Progress } from "../report/progress.ts";
import { complain, paintFor, print, printable } from "../terminal.ts";

export interface CheckFlags extends SetupOptions, PathOptions, VerdictOptions {
  readonly format: Format;
  readonly fix?: boolean;
  readonly dryRun?: boolean;
  readonly diff?: boolean;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  refuseUnreadable(paths, flags);
  const dryRun = flags.dryRun || flags.diff;
  const fix = flags.fix || flags.diff;
  if (dryRun && !fix) throw new Refusal("--dry-run is for --fix. Give both, or --diff.");
  if (dryRun && flags.format !== "text" && flags.format !== "json")
    throw new Refusal(`a diff has no ${flags.format} form. Use text or json.`);
  const setup = await setUp(flags);
  const progress = new Progress(process.stderr);
  const readings = readingsOf(paths.length > 0 ? paths : ["."], setup, {
    ...flags,
    onProgress: (done, total) => progress.update(done, total),
  });
  const running = fix ? (await import("../fix/run.ts")).runFix(readings, setup, { dryRun }) : runCheck(readings, setup);
  const report = await running.finally(() => progress.clear());

  const verdict = verdictOf(report, flags);
  if (dryRun && flags.format === "text") await (await import("../fix/preview.ts")).preview(report);
  else await print(REPORTERS[flags.format](report, { setup, verdict, paint: paintFor(process.stdout) }));
  if (verdict.failure !== undefined) complain(printable(verdict.failure));
  return verdict.exitCode;
}
