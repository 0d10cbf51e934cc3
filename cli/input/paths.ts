import { basename, dirname, resolve } from "node:path";
import { notRead, nothingRead } from "./collector.ts";
import { howToRender } from "./gaps.ts";
import { type Listed, listFiles } from "./disk/list.ts";
import { causeOf, loadFile, loadPipe, loadStream, shownPath } from "./disk/load.ts";
import { Projects } from "./disk/projects.ts";
import { tooLarge } from "./limits.ts";
import { findKarpenterObject } from "./formats/karpenter.ts";
import type { Rendering } from "./render/renderings.ts";
import type { Reading, ReadOptions, Skipped } from "./source.ts";
import { readText, yamlName } from "./text.ts";

interface Run extends ReadOptions {
  readonly cwd: string;
  readonly projects: Projects;
}

/** The note that a chart or kustomization was not rendered, for the file that defines it. */
function unrendered(path: string, { cwd, projects, render }: Run): Skipped | undefined {
  const isChart = basename(path) === "Chart.yaml" && projects.chartOf(path) === undefined;
  const kind = isChart ? "chart" : projects.kustomizationAt(path)?.isComponent === false ? "kustomization" : undefined;
  if (render || kind === undefined) return undefined;
  const what = isChart ? "the Helm chart was not rendered" : "the kustomization was not built";
  const remedy = howToRender(kind, shownPath(cwd, dirname(path)));
  return {
    file: shownPath(cwd, path),
    reason: `${what}, so its output is not checked; ${remedy}`,
    failed: false,
  };
}

async function readFile({ path, discovered, isPipe, error }: Listed, run: Run): Promise<Reading> {
  const { cwd, projects, rendered } = run;
  const shown = path === "-" ? path : shownPath(cwd, path);
  if (error !== undefined) return notRead(shown, error, true);
  const incidental = discovered && !yamlName.test(path);
  let text: string;
  try {
    text = path === "-" ? await loadStream(run.stdin ?? process.stdin) : isPipe ? await loadPipe(path) : loadFile(path);
  } catch (cause) {
    const reason = causeOf(cause);
    return notRead(shown, reason, !(incidental && reason === tooLarge));
  }
  if (text.includes("\0")) return incidental ? nothingRead : notRead(shown, "not text; save it as UTF-8", true);
  if (path === "-") return readText({ path, text }, { rendered });

  const note = unrendered(path, run);
  const chart = projects.chartOf(path);
  const options = {
    rendered,
    discovered: discovered || note !== undefined,
    partial: projects.isPatch(path),
    chart: chart && shownPath(cwd, chart),
  };
  const read = (content: string): Reading => {
    const reading = readText({ path: shown, text: content }, options);
    return note ? { ...reading, skipped: [note, ...reading.skipped] } : reading;
  };
  return { ...read(text), reread: isPipe ? undefined : read };
}

async function planRenderings(listed: readonly Listed[], { projects, cwd, values = [] }: Run): Promise<Rendering[]> {
  const { renderingsOf } = await import("./render/renderings.ts");
  const files = listed.filter(({ path, error }) => path !== "-" && error === undefined).map(({ path }) => path);
  return renderingsOf({ files, projects, cwd, values });
}

/** For a file that was rendered and gave nothing, such as a template that the values switch off. */
function withoutOutput({ path }: Listed, { cwd, projects }: Run): Reading {
  const matters = projects.chartOf(path) && yamlName.test(path) && findKarpenterObject(loadFile(path)) >= 0;
  const reason = "renders to nothing with these values; switch it on in a file given to --values";
  return matters ? notRead(shownPath(cwd, path), reason, false) : nothingRead;
}

/** Reads files, folders and standard input (`-`), one file or rendering at a time and in a stable order. */
export async function* readPaths(paths: readonly string[], options: ReadOptions = {}): AsyncIterable<Reading> {
  const run: Run = { ...options, cwd: resolve(options.cwd ?? "."), projects: new Projects() };
  const files = await listFiles(paths, run.cwd, options.exclude ?? []);
  // A kustomization may name a patch that is listed before it.
  for (const { path } of files) if (path !== "-") run.projects.survey(dirname(path));
  const renderings = options.render ? await planRenderings(files, run) : [];
  options.onTotal?.(renderings.length + files.length);

  const covered = new Set<string>();
  const rendered = new Set<string>();
  for (const render of renderings) {
    const outcome = await render();
    for (const path of outcome.covered) covered.add(path);
    // Overlays share their bases.
    yield { ...outcome.reading, files: outcome.reading.files.filter((file) => !rendered.has(file)) };
    for (const file of outcome.reading.files) rendered.add(file);
  }
  for (const file of files) {
    if (!covered.has(file.path)) yield await readFile(file, run);
    else yield rendered.has(shownPath(run.cwd, file.path)) ? nothingRead : withoutOutput(file, run);
  }
}
