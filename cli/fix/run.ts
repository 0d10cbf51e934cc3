import { resolve } from "node:path";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { createJudge, type Judge } from "../../codegen/compile/judge.ts";
import { findingOf } from "../check/finding.ts";
import type { Finding, Note, Report } from "../check/report.ts";
import { runCheck } from "../check/run.ts";
import type { Setup } from "../config/setup.ts";
import { causeOf } from "../input/disk/load.ts";
import type { Reading, SourceResource } from "../input/source.ts";
import { fixInMemory, type Unfixed } from "./fix-text.ts";
import { propose } from "./propose.ts";
import { markBefore, save } from "./save.ts";

export interface FixOptions {
  /** Write nothing. The findings are then those of the files as they are. */
  readonly dryRun?: boolean;
}

class FixRun {
  readonly fixed: (readonly Finding[])[] = [];
  readonly declined: (readonly Unfixed[])[] = [];
  readonly patches: string[] = [];
  private readonly judge: Judge;

  constructor(
    private readonly setup: Setup,
    private readonly options: FixOptions,
  ) {
    this.judge = createJudge(setup.rules, setup.pack);
  }

  private fixableIn(resources: readonly SourceResource[]): Finding[] {
    return resources.flatMap((resource) =>
      this.judge
        .judge(resource)
        .filter((violation) => propose(resource, violation, this.setup.pack))
        .map((violation) => findingOf(resource, violation)),
    );
  }

  /** Gives the reading of the file as it then is on disk. */
  async fix(reading: Reading): Promise<Reading> {
    const { resources, reread } = reading;
    const [first] = resources;
    const fixable = this.fixableIn(resources);
    if (!first || fixable.length === 0) return reading;
    const declineAll = (reason: string): Reading => {
      this.declined.push(fixable.map((finding) => ({ finding, reason })));
      return reading;
    };
    if (first.renderedFrom !== undefined)
      return declineAll("the resource is rendered; run --fix without --render, or edit its source");
    if (!reread) return declineAll("standard input and pipes cannot be rewritten");

    const { path: shown, text } = first.file;
    const path = resolve(this.setup.cwd, shown);
    const result = fixInMemory(text, reading, { judge: this.judge, settings: this.setup.pack, reread });
    if (result.fixed.length > 0) {
      try {
        const mark = markBefore(path, text);
        if (!this.options.dryRun) await save(path, mark + result.text);
        else this.patches.push(patchOf(shown, mark + text, mark + result.text));
      } catch (error) {
        return declineAll(causeOf(error));
      }
    }
    this.fixed.push(result.fixed.toSorted((left, right) => left.line - right.line));
    this.declined.push(result.declined);
    return this.options.dryRun ? reading : result.reading;
  }
}

function patchOf(file: string, before: string, after: string): string {
  return createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

function noteOn({ finding: { file, line, column, rule }, reason }: Unfixed): Note {
  return { file, line, column, message: `${rule} is not fixed: ${reason}.` };
}

/** Fixes each file as it is read, and checks what is left. */
export async function runFix(readings: AsyncIterable<Reading>, setup: Setup, options: FixOptions): Promise<Report> {
  const run = new FixRun(setup, options);
  async function* fixedReadings(): AsyncIterable<Reading> {
    for await (const reading of readings) yield await run.fix(reading);
  }
  const report = await runCheck(fixedReadings(), setup);
  return {
    ...report,
    findings: options.dryRun ? report.findings : report.findings.map((finding) => ({ ...finding, fixable: false })),
    notes: [...report.notes, ...run.declined.flat().map(noteOn)],
    fixed: run.fixed.flat().map((finding) => ({ ...finding, fixable: true, snippet: undefined })),
    diff: options.dryRun ? run.patches.join("") : undefined,
  };
}
