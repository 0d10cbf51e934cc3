import { createJudge, type Judge } from "../../codegen/compile/judge.ts";
import { groupIntoClusters } from "../clusters/group.ts";
import { standInsFor } from "../clusters/stand-ins.ts";
import { noteOnRelease } from "../config/newer-release.ts";
import type { Setup } from "../config/setup.ts";
import { propose } from "../fix/propose.ts";
import type { Reading, Skipped, SourceResource } from "../input/source.ts";
import { findingOf, nameOf } from "./finding.ts";
import { notesOnIgnoring } from "./ignore-annotation.ts";
import { withoutRepeatsOfRun } from "./once-per-run.ts";
import { resourceLabel, type Finding, type Location, type Note, type Report } from "./report.ts";
import { notesOnUserData } from "./user-data-notes.ts";

function byPosition(left: Location, right: Location): number {
  if (left.file !== right.file) return left.file < right.file ? -1 : 1;
  return left.line - right.line || left.column - right.column;
}

/** In order, and each once: overlays that share a base give the same remarks on it. */
function arranged<Remark extends Note & Partial<Finding>>(remarks: readonly Remark[]): Remark[] {
  const seen = new Set<string>();
  return remarks.toSorted(byPosition).filter((remark, index, sorted) => {
    if (byPosition(sorted[index - 1] ?? remark, remark) !== 0) seen.clear();
    const key = JSON.stringify([remark.message, remark.path, remark.resource]);
    return !seen.has(key) && seen.add(key);
  });
}

/** Takes readings one at a time, and keeps only what the report needs of each. */
class Run {
  private readonly judge: Judge;
  private readonly ruleIds: readonly string[];
  private readonly findings: Finding[] = [];
  private readonly skipped: Skipped[] = [];
  private readonly notes: Note[] = [];
  private readonly withoutRules = new Map<string, number>();
  /** What joins may look at, kept until every file is read. */
  private readonly joinable: SourceResource[] = [];
  private files = 0;
  private resources = 0;

  constructor(private readonly setup: Setup) {
    const { rules, pack } = setup;
    this.judge = createJudge(rules, pack);
    this.ruleIds = rules.map(({ id }) => id);
    const { rulesLeftOut, configFile: file = "." } = setup;
    for (const message of [rulesLeftOut, noteOnRelease(pack)]) {
      if (message) this.notes.push({ file, line: 1, column: 1, message });
    }
  }

  add({ files, resources, background = [], skipped }: Reading): void {
    this.files += files.length;
    this.resources += resources.length;
    for (const skip of skipped) this.skipped.push(structuredClone(skip));
    for (const resource of resources) {
      const standIns = standInsFor(resource);
      this.guarded(resource, () => this.check(resource, standIns));
      this.joinable.push(...[resource, ...standIns].filter(({ object }) => this.judge.joins(nameOf(object))));
    }
    for (const each of background) this.joinable.push(each);
  }

  private guarded(resource: SourceResource, check: () => void): void {
    try {
      check();
    } catch (error) {
      const reason = `a rule failed on ${resourceLabel(nameOf(resource.object))}: ${(error as Error).message}`;
      this.skipped.push({ file: resource.file.path, reason, failed: true });
    }
  }

  checkTogether(): void {
    const { members, grouping } = groupIntoClusters(this.joinable, this.setup);
    const judge = this.judge.among(members, grouping);
    for (const member of members) {
      this.guarded(member.source, () => {
        for (const violation of judge(member)) this.findings.push(findingOf(member.source, violation));
      });
    }
  }

  private check(resource: SourceResource, standIns: readonly SourceResource[]): void {
    const { apiVersion, kind } = nameOf(resource.object);
    if (standIns.length === 0 && !this.judge.covers({ apiVersion, kind })) {
      const type = `${apiVersion} ${kind}`;
      this.withoutRules.set(type, (this.withoutRules.get(type) ?? 0) + 1);
    }
    const isWritable = resource.renderedFrom === undefined && resource.file.path !== "-";
    for (const violation of this.judge.judge(resource)) {
      const fixable = isWritable && propose(resource, violation, this.setup.pack) !== undefined;
      this.findings.push(findingOf(resource, violation, fixable));
    }
    for (const standIn of standIns) {
      for (const violation of this.judge.judge(standIn)) this.findings.push(findingOf(standIn, violation));
    }
    this.notes.push(...notesOnUserData(resource, this.setup.pack));
    // An id that is unknown here may be that of a rule which was left out.
    if (!this.setup.rulesLeftOut) this.notes.push(...notesOnIgnoring(resource, this.ruleIds));
  }

  report(): Report {
    return {
      findings: withoutRepeatsOfRun(arranged(this.findings), this.setup.rules),
      skipped: this.skipped,
      notes: arranged(this.notes),
      summary: { files: this.files, resources: this.resources, withoutRules: Object.fromEntries(this.withoutRules) },
    };
  }
}

export async function runCheck(readings: AsyncIterable<Reading> | Iterable<Reading>, setup: Setup): Promise<Report> {
  const run = new Run(setup);
  for await (const reading of readings) run.add(reading);
  run.checkTogether();
  return run.report();
}
