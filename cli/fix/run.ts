import { resolve } from "node:path";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { findingOf, nameOf } from "../check/finding.ts";
import { silencerOf } from "../check/ignoring.ts";
import { Inspector } from "../check/inspector.ts";
import type { Finding, Note, Report } from "../check/report.ts";
import { runCheck } from "../check/run.ts";
import { Targets, type Target } from "../clusters/targets.ts";
import type { Setup } from "../config/setup.ts";
import { causeOf } from "../input/disk/load.ts";
import type { Reading, SourceFile, SourceResource } from "../input/source.ts";
import { distinct } from "../lists.ts";
import { fixInMemory, type Fixing, type Tools, type Unfixed } from "./fix-text.ts";
import { overlayGuard } from "./overlays.ts";
import { isEditable, propose } from "./propose.ts";
import { markBefore, save } from "./save.ts";
import { addedFindings, fixKey, harmfulAmong } from "./whole-input.ts";

export interface FixOptions {
  /** Write nothing. The findings are then those of the files as they are. */
  readonly dryRun?: boolean;
}

class FixRun {
  readonly inspector: Inspector;
  private readonly targets: Targets;
  private readonly overlayAgainst: ReturnType<typeof overlayGuard>;
  private readonly obstacles = new Map<string, string | undefined>();

  constructor(
    private readonly readings: readonly Reading[],
    private readonly setup: Setup,
    private readonly options: FixOptions,
  ) {
    this.inspector = new Inspector(setup.rules);
    this.targets = new Targets(readings, setup);
    this.overlayAgainst = overlayGuard(setup.cwd);
  }

  /** Why the file cannot be replaced, if it cannot. */
  private obstacleTo({ path, text }: SourceFile): string | undefined {
    if (!this.obstacles.has(path)) {
      try {
        markBefore(resolve(this.setup.cwd, path), text, !this.options.dryRun);
        this.obstacles.set(path, undefined);
      } catch (error) {
        this.obstacles.set(path, causeOf(error));
      }
    }
    return this.obstacles.get(path);
  }

  private toolsWith(reasonAgainst: (key: string) => string | undefined): Tools {
    // A file that clusters share is fixed only of what is wrong in all of them.
    const targetOf = (resource: SourceResource): Target => {
      const [first, ...others] = new Set(
        this.targets.inEachCluster(resource).flatMap((each) => this.targets.of(each).packs),
      );
      return { packs: [first ?? this.setup.pack, ...others], pins: [], isStated: false };
    };
    return {
      violationsOf: (resource) =>
        this.inspector
          .inspect([resource], targetOf(resource))
          .flatMap(({ violations }) => violations)
          .filter((violation) => !silencerOf(resource, violation)),
      fixFor: (resource, violation) =>
        resource.isGuessed ? undefined : propose(resource, violation, targetOf(resource).packs[0]),
      vetoOf: ({ file, object }, { rule }, edit) =>
        reasonAgainst(fixKey({ rule: rule.id, file: file.path, resource: nameOf(object) })) ??
        this.obstacleTo(file) ??
        this.overlayAgainst(file.path, edit),
    };
  }

  /** Each reading with its fixes made in memory. */
  fix(reasonAgainst: (key: string) => string | undefined): Fixing[] {
    const tools = this.toolsWith(reasonAgainst);
    return this.readings.map((reading) => {
      const { resources, reread } = reading;
      if (reread) return fixInMemory(reading, reread, tools);
      const declined = resources.flatMap((resource) => {
        const reason =
          resource.renderedFrom !== undefined || (resource.deployer && isEditable(resource))
            ? "the resource is rendered; run --fix without --render, or edit its source"
            : "standard input, pipes and plans cannot be rewritten";
        const fixable = tools.violationsOf(resource).filter((violation) => tools.fixFor(resource, violation));
        return fixable.map((violation) => ({ finding: findingOf(resource, violation), reason }));
      });
      return { texts: new Map(), reading, fixed: [], declined };
    });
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

/** Makes the fixes that do no harm anywhere in the input, and checks what is left. */
export async function runFix(readings: readonly Reading[], setup: Setup, options: FixOptions): Promise<Report> {
  const run = new FixRun(readings, setup, options);
  const check = (fixings: readonly Fixing[]): Report =>
    runCheck(
      fixings.map(({ reading }) => reading),
      setup,
      run.inspector,
    );
  const before = runCheck(readings, setup, run.inspector);
  let fixings = run.fix(() => undefined);
  let after = fixings.some(({ fixed }) => fixed.length > 0) ? check(fixings) : before;
  const added = addedFindings(before, after);
  if (added.length > 0) {
    const trial = (keys: ReadonlySet<string>): Finding[] =>
      addedFindings(before, check(run.fix((key) => (keys.has(key) ? undefined : "it is left out"))));
    const reasons = harmfulAmong(
      fixings.flatMap(({ fixed }) => fixed),
      added,
      trial,
    );
    fixings = run.fix((key) => reasons.get(key));
    after = check(fixings);
  }

  const originals = new Map(
    readings.flatMap(({ resources }) => resources.map(({ file }) => [file.path, file] as const)),
  );
  const patches: string[] = [];
  for (const [file, text] of fixings.flatMap(({ texts }) => [...texts])) {
    const [path, original = ""] = [resolve(setup.cwd, file), originals.get(file)?.text];
    const mark = markBefore(path, original, !options.dryRun);
    if (options.dryRun) patches.push(patchOf(file, mark + original, mark + text));
    else await save(path, mark + text);
  }
  const report = options.dryRun ? before : after;
  const fixed = fixings.flatMap((each) =>
    each.fixed.toSorted((left, right) => left.file.localeCompare(right.file) || left.line - right.line),
  );
  return {
    ...report,
    findings: options.dryRun ? report.findings : report.findings.map((finding) => ({ ...finding, fixable: false })),
    notes: [...report.notes, ...distinct(fixings.flatMap(({ declined }) => declined).map(noteOn))],
    fixed: distinct(fixed.map((finding) => ({ ...finding, fixable: true, snippet: undefined }))),
    diff: options.dryRun ? patches.join("") : undefined,
  };
}
