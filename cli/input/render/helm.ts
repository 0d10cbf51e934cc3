import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadFile, shownPath } from "../disk/load.ts";
import type { Reading, Skipped, SourceFile, SourceResource } from "../source.ts";
import { readText } from "../text.ts";
import { positionInTemplate } from "./template-position.ts";
import { runTool } from "./tool.ts";

/** Renders a chart without a cluster or the network. Each object is tied to the template that it came from. */
export async function renderChart(chart: string, cwd: string, values: readonly string[]): Promise<Reading> {
  // Absolute paths, because helm would download a values file that looks like an address, as it would a schema's $ref.
  const valueFlags = values.flatMap((file) => ["--values", `"${resolve(cwd, file).replaceAll('"', '""')}"`]);
  const output = await runTool("helm", ["template", "release", chart, "--skip-schema-validation", ...valueFlags]);

  const sources = new Map<string, SourceFile>();
  const sourceFor = (template: string): SourceFile => {
    // The templates of a packed subchart are in no file that the user could open.
    const path = existsSync(join(chart, template)) ? join(chart, template) : join(chart, "Chart.yaml");
    const source = sources.get(path) ?? { path: shownPath(cwd, path), text: loadFile(path) };
    sources.set(path, source);
    return source;
  };

  const renderedFrom = shownPath(cwd, chart);
  const resources: SourceResource[] = [];
  const skipped: Skipped[] = [];
  for (const text of output.split(/^---\n(?=# Source: )/m)) {
    const template = /^# Source: [^/\n]+\/(.+)/.exec(text)?.[1];
    if (template === undefined) continue;
    const file = sourceFor(template);
    const reading = readText({ path: "output.yaml", text }, { rendered: true, discovered: true });
    for (const resource of reading.resources) {
      const locate: SourceResource["locate"] = (path, offset) => positionInTemplate(file, resource, path, offset);
      resources.push({ ...resource, file, renderedFrom, locate });
    }
    for (const skip of reading.skipped)
      skipped.push({ ...skip, file: file.path, reason: `once rendered, ${skip.reason}` });
  }
  return { files: [...sources.values()].map(({ path }) => path), resources, skipped };
}
