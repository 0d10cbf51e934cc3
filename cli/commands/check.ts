import { resolve } from "node:path";
import { baselineText, withBaseline } from "../check/baseline.ts";
import { readingsOf, refuseUnreadable, type PathOptions } from "../check/readings.ts";
import type { Report } from "../check/report.ts";
import { runCheck } from "../check/run.ts";
import { verdictOf, type VerdictOptions } from "../check/verdict.ts";
import { setUp, type Setup, type SetupOptions } from "../config/setup.ts";
import { causeOf } from "../input/disk/load.ts";
import { Refusal } from "../refusal.ts";
import { REPORTERS, type Format } from "../report/index.ts";
import { Progress } from "../report/progress.ts";
import { complain, paintFor, print, printable } from "../terminal.ts";
import { count } from "../wording.ts";

export interface CheckFlags extends SetupOptions, PathOptions, VerdictOptions {
  readonly format: Format;
  readonly fix?: boolean;
  readonly dryRun?: boolean;
  readonly diff?: boolean;
  readonly writeBaseline?: string;
}

/** Gives its path. A run that could not do its job writes none, since findings would be missing from it. */
async function writeBaseline(
  report: Report,
  file: string,
  { cwd }: Setup,
  flags: VerdictOptions,
): Promise<string | undefined> {
  if (verdictOf(report, flags).failure !== undefined) return undefined;
  const path = resolve(cwd, file);
  try {
    await (await import("../fix/save.ts")).save(path, baselineText(report, path, cwd));
  } catch (cause) {
    throw new Refusal(`cannot write the baseline ${file}: ${causeOf(cause)}`, { cause });
  }
  complain(printable(`wrote ${count(report.findings.length, "finding")} to ${file}.`));
  return path;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  refuseUnreadable(paths, flags);
  const dryRun = flags.dryRun || flags.diff;
  const fix = flags.fix || flags.diff;
  if (dryRun && !fix) throw new Refusal("--dry-run is for --fix. Give both, or --diff.");
  if (dryRun && flags.format !== "text" && flags.format !== "json")
    throw new Refusal(`a diff has no ${flags.format} form. Use text or json.`);
  if (flags.writeBaseline === "" || flags.baseline === "") throw new Refusal("the baseline's path is empty.");
  if (dryRun && flags.writeBaseline) throw new Refusal("a dry run writes nothing, so it cannot write a baseline.");
  const setup = await setUp(flags);
  const checked = paths.length > 0 ? paths : ["."];
  const progress = new Progress(process.stderr);
  const onProgress = (done: number, total: number): void => progress.update(done, total);
  const readings = await readingsOf(checked, setup, { ...flags, onProgress }).finally(() => progress.clear());
  const all = fix
    ? await (await import("../fix/run.ts")).runFix(readings, setup, { dryRun })
    : runCheck(readings, setup);
  const baseline =
    flags.writeBaseline === undefined ? setup.baseline : await writeBaseline(all, flags.writeBaseline, setup, flags);
  const report = baseline ? withBaseline(all, baseline, { cwd: setup.cwd, paths: checked, readings }) : all;

  const verdict = verdictOf(report, flags);
  if (dryRun && flags.format === "text") await (await import("../fix/preview.ts")).preview(report);
  else await print(REPORTERS[flags.format](report, { setup, verdict, paint: paintFor(process.stdout) }));
  if (verdict.failure !== undefined) complain(printable(verdict.failure));
  return verdict.exitCode;
}
