import { basename, dirname, join } from "node:path";
import { notRead } from "../collector.ts";
import { shownPath } from "../disk/load.ts";
import type { Projects } from "../disk/projects.ts";
import type { Reading } from "../source.ts";
import { renderChart } from "./helm.ts";
import { renderKustomization } from "./kustomize.ts";
import { RenderError } from "./tool.ts";

export interface Outcome {
  readonly reading: Reading;
  /** The files that the output stands for, which are not to be read again by themselves. */
  readonly covered: readonly string[];
}

export type Rendering = () => Promise<Outcome>;

interface Request {
  readonly files: readonly string[];
  readonly projects: Projects;
  readonly cwd: string;
  readonly values: readonly string[];
}

/** A rendering that fails covers nothing, so its files are still read as they stand. */
function orFailure(definition: string, render: Rendering): Rendering {
  return () =>
    render().catch((error: unknown) => {
      if (!(error instanceof RenderError)) throw error;
      // A library chart has no output of its own.
      const failed = !error.message.includes("library charts are not installable");
      return { reading: notRead(definition, error.message, failed), covered: [] };
    });
}

function chartRenderings({ files, projects, cwd, values }: Request): Rendering[] {
  const members = new Map<string, string[]>();
  for (const file of files) {
    const chart = projects.chartOf(file) ?? (basename(file) === "Chart.yaml" ? dirname(file) : undefined);
    if (chart !== undefined) members.set(chart, [...(members.get(chart) ?? []), file]);
  }
  return [...members].map(([chart, own]) =>
    orFailure(shownPath(cwd, join(chart, "Chart.yaml")), async () => ({
      reading: await renderChart(chart, cwd, values),
      covered: [...own, join(chart, "values.yaml")],
    })),
  );
}

/** Only the outermost are built: a base by itself may be incomplete, and would repeat its overlays' findings. */
function kustomizationRenderings({ files, projects, cwd }: Request): Rendering[] {
  const found = files.flatMap((file) => projects.kustomizationAt(file) ?? []).filter(({ isComponent }) => !isComponent);
  const closures = new Map(found.map((root) => [root, projects.closureOf(root)]));
  // Those in a cycle are built, so that kustomize reports it.
  const bases = new Set(
    [...closures].flatMap(([root, closure]) => closure.filter((inner) => !closures.get(inner)?.includes(root))),
  );
  return [...closures]
    .filter(([root]) => !bases.has(root))
    .map(([root, closure]) =>
      orFailure(shownPath(cwd, root.file), async () => ({
        reading: await renderKustomization(root, closure, cwd),
        covered: closure.flatMap(({ file, inputs }) => [file, ...inputs]),
      })),
    );
}

/** One rendering for each chart and outermost kustomization among the files. */
export function renderingsOf(request: Request): Rendering[] {
  return [...chartRenderings(request), ...kustomizationRenderings(request)];
}
