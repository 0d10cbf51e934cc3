import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import ignore from "ignore";
import type { Setup } from "../config/setup.ts";
import { notRead } from "../input/collector.ts";
import { isInside } from "../input/disk/load.ts";
import { readPaths, type Reading, type ReadOptions } from "../input/index.ts";
import { Refusal } from "../refusal.ts";

export interface PathOptions extends Pick<ReadOptions, "render" | "rendered" | "values"> {
  /** Told after each file or rendering. */
  readonly onProgress?: (done: number, total: number) => void;
}

function exclusionTest({ cwd, exclusions: { folder, patterns } }: Setup): (file: string) => boolean {
  if (patterns.length === 0) return () => false;
  const matcher = ignore({ ignorecase: false }).add(patterns.map((pattern) => pattern.replace(/^(!?)\.\//, "$1/")));
  return (file) => {
    const path = resolve(cwd, file);
    if (file === "-" || path === folder || !isInside(folder, path)) return false;
    const name = relative(folder, path).replaceAll(sep, "/");
    return matcher.ignores(existsSync(path + sep) ? `${name}/` : name);
  };
}

export function refuseUnreadable(paths: readonly string[], flags: PathOptions): void {
  if (flags.values && !flags.render) throw new Refusal("--values is for the charts that --render renders. Give both.");
  // As an unset shell variable gives. It would stand for the working directory.
  if (paths.includes("")) throw new Refusal("a path is empty.");
}

/** Reads the paths, less those that the configuration excludes. */
export async function* readingsOf(
  paths: readonly string[],
  setup: Setup,
  options: PathOptions,
): AsyncIterable<Reading> {
  const { cwd, exclusions, configFile = "the options" } = setup;
  const isExcluded = exclusionTest(setup);
  // Hooks and scripts name every changed file, so a path is excluded even when it is asked for.
  const unwanted = new Set(paths.filter((path) => isExcluded(path) && existsSync(resolve(cwd, path))));
  for (const path of unwanted) yield notRead(path, `excluded by ${configFile}`, false);
  const wanted = new Set(paths.filter((path) => !unwanted.has(path)));

  let [done, total] = [0, 0];
  const readings = readPaths([...wanted], {
    render: options.render,
    rendered: options.rendered,
    values: options.values,
    cwd,
    // This only saves time: the walk takes patterns from the working directory alone.
    exclude: exclusions.folder === cwd ? exclusions.patterns : [],
    onTotal: (amount) => (total = amount),
  });
  for await (const { files, resources, background, skipped, reread } of readings) {
    yield {
      reread,
      files: files.filter((file) => !isExcluded(file)),
      resources: resources.filter(({ file }) => !isExcluded(file.path)),
      background: background?.filter(({ file }) => !isExcluded(file.path)),
      skipped: skipped.filter(({ file }) => wanted.has(file) || !isExcluded(file)),
    };
    options.onProgress?.(++done, total);
  }
}
