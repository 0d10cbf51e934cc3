import type { Judge } from "../../codegen/compile/judge.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import { groupIntoClusters } from "../clusters/group.ts";
import { standInsFor } from "../clusters/stand-ins.ts";
import { Targets, type Target } from "../clusters/targets.ts";
import type { Setup } from "../config/setup.ts";
import { isEditable, propose } from "../fix/propose.ts";
import { isKarpenters } from "../input/gaps.ts";
import type { Reading, Skipped, SourceFile, SourceResource } from "../input/source.ts";
import { batchesOf } from "./batches.ts";
import { documentStandIn, unservedType } from "./documents.ts";
import { findingOf, nameOf } from "./finding.ts";
import { notesOnAnnotation, notesOnComments, silencerOf } from "./ignoring.ts";
import { Inspector, type Outcome } from "./inspector.ts";
import { withoutRepeatsOfRun } from "./once-per-run.ts";
import { Releases } from "./releases.ts";
import { resourceLabel, type Finding, type Location, type Note, type Report, type Suppression } from "./report.ts";
import { notesOnUserData } from "./user-data-notes.ts";

function byPosition(left: Location, right: Location): number {
  if (left.file !== right.file) return left.file < right.file ? -1 : 1;
  return left.line - right.line || left.column - right.column;
}

/** In order, and each once with all of its clusters: overlays that share a base give the same remarks on it. */
function arranged<Remark extends Note & Partial<Finding>>(remarks: readonly Remark[]): Remark[] {
  const merged = new Map<string, { remark: Remark; clusters: Set<string> }>();
  for (const remark of remarks.toSorted(byPosition)) {
    const { file, line, column, message, severity, field, resource, clusters = [] } = remark;
    const key = JSON.stringify([file, line, column, message, severity, field, resource]);
    const entry = merged.get(key) ?? { remark, clusters: new Set() };
    // A branch of a template repeats a finding of the whole, and has no fix.
    if (remark.fixable && !entry.remark.fixable) entry.remark = remark;
    merged.set(key, entry);
    for (const name of clusters) entry.clusters.add(name);
  }
  return [...merged.values()].map(({ remark, clusters }) =>
    clusters.size > 0 ? { ...remark, clusters: [...clusters] } : remark,
  );
}

/** An object to judge. `background` is left to the joins, and only an object that is `written` gets notes and fixes. */
interface Task {
  readonly source: SourceResource;
  readonly role: "written" | "derived" | "background";
}

class Run {
  private readonly targets: Targets;
  private readonly releases: Releases;
  private readonly ruleIds: readonly string[];
  private readonly findings: Record<Suppression | "reported", Finding[]> = {
    reported: [],
    annotation: [],
    comment: [],
    baseline: [],
  };
  private readonly skipped = new Map<string, Skipped>();
  private readonly notes: Note[] = [];
  private readonly withoutRules = new Map<string, number>();
  private readonly tasks: Task[] = [];
  /** What joins may look at. */
  private readonly joinable: SourceResource[] = [];
  private readonly files = new Set<string>();
  private readonly searched = new Set<SourceFile>();
  /** The objects that are judged through the values which they give a chart. */
  private readonly installing: ReadonlySet<unknown>;
  private resources = 0;
  private readInPart = 0;

  constructor(
    readings: readonly Reading[],
    private readonly setup: Setup,
    private readonly inspector: Inspector,
  ) {
    const { rules, rulesLeftOut, configFile: file = "." } = setup;
    this.targets = new Targets(readings, setup);
    this.releases = new Releases(setup);
    this.installing = new Set(
      readings.flatMap(({ resources }) => resources.flatMap((each) => each.standsFor?.object ?? [])),
    );
    this.ruleIds = rules.map(({ id }) => id);
    if (rulesLeftOut) this.notes.push({ file, line: 1, column: 1, message: rulesLeftOut });
  }

  private skip(skipped: Skipped): void {
    this.skipped.set(`${skipped.file} ${skipped.reason}`, skipped);
  }

  add({ files, resources, branches = [], background = [], skipped, notes = [] }: Reading): void {
    for (const file of files) this.files.add(file);
    for (const each of skipped) this.skip(each);
    this.notes.push(...notes);
    for (const resource of resources) {
      const isJudged = this.targets.inEachCluster(resource).map((each) => this.guarded(each, () => this.take(each)));
      if (resource.standsFor) continue;
      const { apiVersion, kind } = nameOf(resource.object);
      const type = `${apiVersion} ${kind}`;
      this.resources++;
      if (isJudged.every((each) => each === false) && !this.installing.has(resource.object))
        this.withoutRules.set(type, (this.withoutRules.get(type) ?? 0) + 1);
      else if (resource.gap) this.readInPart++;
    }
    for (const branch of branches.flatMap((each) => this.targets.inEachCluster(each))) {
      for (const source of [branch, ...standInsFor(branch)]) this.tasks.push({ source, role: "derived" });
    }
    for (const source of background.flatMap((each) => this.targets.inEachCluster(each))) {
      this.tasks.push({ source, role: "background" });
      this.joinable.push(source);
    }
  }

  private guarded<Result>(resource: SourceResource, check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      const reason = `a rule failed on ${resourceLabel(nameOf(resource.object))}: ${(error as Error).message}`;
      this.skip({ file: resource.file.path, reason, failed: true });
      return undefined;
    }
  }

  private record(
    resource: SourceResource,
    target: Target,
    { violations, isUndecided }: Outcome,
    mayFix: boolean,
  ): void {
    if (isUndecided) this.releases.dispute(target);
    for (const violation of violations) {
      const fixable = mayFix && propose(resource, violation, target.packs[0]) !== undefined;
      this.findings[silencerOf(resource, violation) ?? "reported"].push(findingOf(resource, violation, fixable));
    }
  }

  /** Whether any rule applies to it. */
  private take(resource: SourceResource): boolean {
    const target = this.targets.of(resource);
    const judges = target.packs.map(this.inspector.judgeFor);
    const standIns = standInsFor(resource);
    const document = documentStandIn(resource);
    this.tasks.push({ source: resource, role: "written" });
    for (const source of [...standIns, ...document]) this.tasks.push({ source, role: "derived" });
    this.joinable.push(
      ...[resource, ...standIns].filter(({ object }) => judges.some((judge) => judge.joins(nameOf(object)))),
    );

    // An id that is unknown here may be that of a rule which was left out.
    if (!this.setup.rulesLeftOut) {
      if (!resource.standsFor) this.notes.push(...notesOnAnnotation(resource, this.ruleIds));
      if (!this.searched.has(resource.file)) this.notes.push(...notesOnComments(resource.file, this.ruleIds));
      this.searched.add(resource.file);
    }
    const isJudged =
      standIns.length + document.length > 0 || judges.some((judge) => judge.covers(nameOf(resource.object)));
    if (isJudged) this.releases.add(resource, target);
    else for (const gap of unservedType(resource)) this.skip(gap);
    if (isKarpenters(resource)) this.releases.dispute(target);
    return isJudged;
  }

  private judge<Item extends Pick<Task, "source">>(
    batch: readonly Item[],
    inspect: (some: readonly Item[]) => Outcome[],
    record: (item: Item, outcome: Outcome) => void,
  ): void {
    let outcomes: Outcome[] = [];
    try {
      outcomes = inspect(batch);
    } catch {
      // Each is then tried by itself, which shows the one that a rule fails on.
    }
    for (const [index, item] of batch.entries())
      this.guarded(item.source, () => record(item, outcomes[index] ?? (inspect([item])[0] as Outcome)));
  }

  judgeAll(): void {
    const { members, grouping } = groupIntoClusters(this.joinable, this.setup);
    const among = memoized((judge: Judge) => judge.among(members, grouping));
    const memberOf = new Map(members.map((member) => [member.source, member]));
    const clusterOf = ({ source }: Task): string | undefined => {
      const member = memberOf.get(source);
      return member && grouping.viewpoint(member);
    };
    const sourcesOf = (some: readonly Pick<Task, "source">[]): SourceResource[] => some.map(({ source }) => source);
    for (const [target, batch] of batchesOf(this.tasks, clusterOf, ({ source }) => this.targets.of(source))) {
      this.judge(
        batch.filter(({ role }) => role !== "background"),
        (some) => this.inspector.inspect(sourcesOf(some), target),
        ({ source, role }, outcome) => {
          this.record(source, target, outcome, role === "written" && isEditable(source));
          // With the judge's own copy of the settings, under which the rules have just read the user data.
          if (role === "written")
            this.notes.push(...notesOnUserData(source, this.inspector.judgeFor(target.packs[0]).options));
        },
      );
      this.judge(
        batch.flatMap(({ source }) => (source.isGuessed ? [] : (memberOf.get(source) ?? []))),
        (some) => this.inspector.inspect(sourcesOf(some), target, (judge) => among(judge)(some, true)),
        ({ source }, outcome) => this.record(source, target, outcome, false),
      );
    }
  }

  report(): Report {
    const { reported, annotation, comment } = this.findings;
    return {
      findings: withoutRepeatsOfRun(arranged(reported), this.setup.rules),
      skipped: [...this.skipped.values()].sort(
        (left, right) => Number(left.file > right.file) - Number(left.file < right.file),
      ),
      notes: arranged([...this.notes, ...this.releases.notes]),
      summary: {
        files: this.files.size,
        resources: this.resources,
        withoutRules: Object.fromEntries(this.withoutRules),
        readInPart: this.readInPart,
        suppressed: { annotation: arranged(annotation).length, comment: arranged(comment).length, baseline: 0 },
        releases: this.releases.list(),
      },
    };
  }
}

export function runCheck(readings: readonly Reading[], setup: Setup, inspector = new Inspector(setup.rules)): Report {
  const run = new Run(readings, setup, inspector);
  for (const reading of readings) run.add(reading);
  run.judgeAll();
  return run.report();
}
