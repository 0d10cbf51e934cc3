import { basename, dirname, resolve } from "node:path";
import { repositoryTop } from "../folders.ts";
import { tuneFor } from "../tuning.ts";
import { helmfileName, mayInstallChart } from "./charts/recognise.ts";
import { notRead, nothingRead } from "./collector.ts";
import { type Listed, listFiles } from "./disk/list.ts";
import { BROKEN_LINK, causeOf, loadFile, loadPipe, loadStream, shownPath } from "./disk/load.ts";
import { Projects } from "./disk/projects.ts";
import { type Entry, Tree } from "./disk/tree.ts";
import { isRelated } from "./formats/karpenter.ts";
import { holdsNothing, howToRender, judgedBy } from "./gaps.ts";
import { tooLarge } from "./limits.ts";
import type { Reading, ReadOptions, SourceFile, TextOptions } from "./source.ts";
import { readPlan, readTerraform } from "./terraform/index.ts";
import { isPlan, isTerraform } from "./terraform/names.ts";
import { readText, yamlName } from "./text.ts";

interface Run extends ReadOptions {
  readonly cwd: string;
  readonly projects: Projects;
}

/** Reads one text of any format, without looking at the disk. */
export async function readSource(file: SourceFile, options: TextOptions = {}): Promise<Reading> {
  if (!isPlan(file) && !isTerraform(file)) return readText(file, options);
  const reading = await (isPlan(file) ? readPlan(file) : readTerraform([file], { cwd: resolve("."), bounds: [] }));
  return { ...reading, skipped: [...reading.skipped, ...holdsNothing(file.path, reading)] };
}

async function load({ path, discovered, isPipe, error }: Listed, run: Run): Promise<SourceFile | Reading> {
  const shown = path === "-" ? path : shownPath(run.cwd, path);
  const unread = (reason: string, text: string): Reading => ({
    ...nothingRead,
    skipped: [judgedBy(text, { file: shown, reason, failed: true })],
  });
  if (error !== undefined) return error.startsWith(BROKEN_LINK) ? unread(error, shown) : notRead(shown, error, true);
  const incidental = discovered && !yamlName.test(path);
  let text: string;
  try {
    text = path === "-" ? await loadStream(run.stdin ?? process.stdin) : isPipe ? await loadPipe(path) : loadFile(path);
  } catch (cause) {
    const reason = causeOf(cause);
    return incidental && reason === tooLarge ? unread(reason, "") : notRead(shown, reason, true);
  }
  if (!text.includes("\0")) return { path: shown, text };
  return incidental ? nothingRead : unread("not text; save it as UTF-8", text.replaceAll("\0", ""));
}

const definesProject = (path: string, projects: Projects): "chart" | "kustomization" | undefined =>
  basename(path) === "Chart.yaml" && projects.chartOf(path) === undefined
    ? "chart"
    : projects.kustomizationAt(path)?.isComponent === false
      ? "kustomization"
      : undefined;

function readFile(file: SourceFile, { path, discovered, isPipe }: Listed, { cwd, projects, rendered }: Run): Reading {
  const chart = projects.chartOf(path);
  const options = {
    rendered,
    discovered: discovered || definesProject(path, projects) !== undefined,
    partial: projects.isPatch(path),
    chart: chart && shownPath(cwd, chart),
  };
  const reread = (texts: ReadonlyMap<string, string>): Reading => ({
    ...readText({ path: file.path, text: texts.get(file.path) ?? file.text }, options),
    reread: isPipe ? undefined : reread,
  });
  const reading = reread(new Map());
  // The closure would keep the text of every file in the repository.
  return reading.resources.length > 0 ? reading : { ...reading, reread: undefined };
}

/** The notes that charts and kustomizations were not rendered. */
function unrendered(tree: Tree): Reading {
  const skipped = tree.entries.flatMap(({ path, shown }) => {
    const kind = path === "-" ? undefined : definesProject(path, tree.projects);
    if (kind === undefined) return [];
    const what = kind === "chart" ? "the Helm chart was not rendered" : "the kustomization was not built";
    const reason = `${what}, so its output is not checked; ${howToRender(kind, shownPath(tree.cwd, dirname(path)))}`;
    return { file: shown, reason, failed: false, ...(!tree.isRelated(path) && { unrelated: true }) };
  });
  return { ...nothingRead, skipped };
}

/** Files may refer to others in their repository, or without one, in the folders that are being checked. */
function boundsOf(paths: readonly string[], cwd: string): string[] {
  const folders = new Set(paths.filter((path) => path !== "-").map((path) => resolve(cwd, path)));
  return [
    ...new Set(
      [cwd, ...folders].map(
        (path) => repositoryTop(path) ?? (/\.(?:tf|tofu|json|ya?ml)$/.test(path) ? dirname(path) : path),
      ),
    ),
  ];
}

/** Reads files, folders and standard input (`-`), in a stable order. */
export async function readPaths(paths: readonly string[], options: ReadOptions = {}): Promise<Reading[]> {
  const run: Run = { ...options, cwd: resolve(options.cwd ?? "."), projects: new Projects() };
  const { cwd, projects } = run;
  const files = await listFiles(paths, cwd, options.exclude ?? []);
  tuneFor(files.length);
  // A kustomization may name a patch that is listed before it.
  for (const { path } of files) if (path !== "-") projects.survey(dirname(path));
  let [done, total] = [0, files.length];
  const advance = (): void => options.onProgress?.(++done, (total = Math.max(total, done)));

  const entries: Entry[] = [];
  const modules: { file: SourceFile; discovered: boolean }[] = [];
  for (const listed of files) {
    const { path, discovered } = listed;
    const file = await load(listed, run);
    if (!("text" in file))
      entries.push({ path, shown: path === "-" ? path : shownPath(cwd, path), reading: file, isRelated: false });
    else if (path !== "-" && !listed.isPipe && isTerraform(file)) modules.push({ file, discovered });
    else {
      const reading =
        path === "-" || isPlan(file) || isTerraform(file)
          ? await readSource(file, { rendered: run.rendered })
          : readFile(file, listed, run);
      entries.push({ path, shown: file.path, reading, isRelated: isRelated(file.text) });
    }
    advance();
  }

  const bounds = boundsOf(paths, cwd);
  const { consumed, ...terraform } = await readTerraform(
    modules.map(({ file }) => file),
    { cwd, bounds },
  );
  const empty = modules.flatMap(({ file, discovered }) => (discovered ? [] : holdsNothing(file.path, terraform)));
  const tree = new Tree(
    cwd,
    bounds,
    projects,
    entries.filter(({ shown }) => !consumed.has(shown)),
    terraform,
    new Set(paths.map((path) => resolve(cwd, path))),
  );
  const readings = options.render
    ? await (await import("./render/index.ts")).rendered(tree, options, advance)
    : [unrendered(tree), ...tree.entries.map(({ reading }) => reading), terraform];
  const charts =
    readings.some(mayInstallChart) || tree.entries.some(({ shown }) => helmfileName.test(shown))
      ? (await import("./charts/index.ts")).chartsIn(readings, tree)
      : nothingRead;
  return [...readings, charts, { ...nothingRead, skipped: empty }];
}
