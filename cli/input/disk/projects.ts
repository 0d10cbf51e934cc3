import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Data, entryOf, isList } from "../../../codegen/ir/data.ts";
import { excerptOf, withLineFeeds } from "../excerpt.ts";
import { splitDocuments } from "../yaml/documents.ts";
import { parse } from "../yaml/parse.ts";
import { isInside, loadFile } from "./load.ts";

export interface Kustomization {
  readonly file: string;
  readonly folder: string;
  /** A component builds only as part of another kustomization. */
  readonly isComponent: boolean;
  /** The files and folders that it is built from, and the patches among them. */
  readonly inputs: readonly string[];
  readonly patches: readonly string[];
  /** What it would have to download. */
  readonly remote: readonly string[];
}

const kustomizationNames = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const remoteAddress = /^(?:[a-z][\w+.-]*:\/\/|[\w.-]+@[\w.-]+[:/]|git::|github\.com[:/])/i;

function firstDocument(file: string): Data {
  try {
    const documents = [...splitDocuments(withLineFeeds(excerptOf(loadFile(file))))];
    return documents.map(({ document }) => parse(document).value).find((value) => value !== null) ?? null;
  } catch {
    // The fault is reported when the file is read as a manifest, or by kustomize.
    return null;
  }
}

/** The paths in the named lists, whose items are paths or have one. Inline text is left out. */
function pathsIn(content: Data, keys: readonly string[]): string[] {
  return keys
    .map((key) => entryOf(content, key))
    .flatMap((list) => (isList(list) ? list : [list ?? null]))
    .map((item) => entryOf(item, "path") ?? item)
    .filter((path): path is string => typeof path === "string" && !path.includes("\n"));
}

function readKustomization(file: string): Kustomization {
  const folder = dirname(file);
  const content = firstDocument(file);
  const patches = pathsIn(content, ["patches", "patchesStrategicMerge", "patchesJson6902"]);
  const inputs = [...patches, ...pathsIn(content, ["resources", "bases", "components", "transformers", "generators"])];
  const local = (paths: string[]): string[] => paths.map((path) => resolve(folder, path));
  return {
    file,
    folder,
    isComponent: entryOf(content, "kind") === "Component",
    inputs: local(inputs),
    patches: local(patches),
    remote: inputs.filter((path) => remoteAddress.test(path)),
  };
}

interface Surroundings {
  /** The charts that the folder is in, outermost first. */
  readonly charts: readonly string[];
  readonly kustomization: Kustomization | undefined;
}

/** Knows the charts and kustomizations that files belong to, looking at each folder once. */
export class Projects {
  private readonly folders = new Map<string, Surroundings>();
  private readonly patches = new Set<string>();

  /** Takes in the folder and those above it, up to the top of the repository. */
  survey(folder: string): Surroundings {
    const known = this.folders.get(folder);
    if (known) return known;
    const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
    const outerCharts = isTop ? [] : this.survey(dirname(folder)).charts;
    const file = kustomizationNames.map((name) => join(folder, name)).find((path) => existsSync(path));
    const surroundings = {
      charts: existsSync(join(folder, "Chart.yaml")) ? [...outerCharts, folder] : outerCharts,
      kustomization: file === undefined ? undefined : readKustomization(file),
    };
    for (const patch of surroundings.kustomization?.patches ?? []) this.patches.add(patch);
    this.folders.set(folder, surroundings);
    return surroundings;
  }

  /** The chart to render for a template or a subchart's file. */
  chartOf(file: string): string | undefined {
    const owns = (chart: string): boolean => ["templates", "charts"].some((name) => isInside(join(chart, name), file));
    return this.survey(dirname(file)).charts.find(owns);
  }

  /** The kustomization that the file is, if it is one. */
  kustomizationAt(file: string): Kustomization | undefined {
    const { kustomization } = this.survey(dirname(file));
    return kustomization?.file === file ? kustomization : undefined;
  }

  /** The kustomization and all that it builds on. */
  closureOf(root: Kustomization): Kustomization[] {
    const closure = new Set([root]);
    for (const { inputs } of closure) {
      for (const input of inputs) {
        const { kustomization } = this.survey(input);
        if (kustomization) closure.add(kustomization);
      }
    }
    return [...closure];
  }

  /** By a surveyed kustomization's word, or else by the usual names. */
  isPatch(file: string): boolean {
    return (
      this.patches.has(file) ||
      /(?:^|[-_.])patch\.ya?ml$|^patch[-_]/.test(basename(file)) ||
      basename(dirname(file)) === "patches"
    );
  }
}
