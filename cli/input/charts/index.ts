// Shows the rules what a chart that is not in the repository will install: Karpenter's controller, or a CI runner's jobs.
import { basename, dirname, join, resolve } from "node:path";
import { type Data, type DataMap, entryOf, isMap, type Path } from "../../../codegen/ir/data.ts";
import { karpenterChart, otherJob } from "../../../policies/resources/index.ts";
import { nothingRead } from "../collector.ts";
import { type Deployment, listIn, textIn, valuesInText } from "../deployments/deployment.ts";
import { deploymentsOfHelmfile } from "../deployments/helmfile.ts";
import { deploymentsOf } from "../deployments/index.ts";
import { LocalRepository } from "../deployments/repository.ts";
import { shownPath } from "../disk/load.ts";
import type { Tree } from "../disk/tree.ts";
import type { Position, Reading, SourceFile, SourceResource } from "../source.ts";
import { HELM_RELEASE } from "../terraform/names.ts";
import { declarationIn, layersInFile, layersWithin, locateIn, mergedOf } from "./layers.ts";
import {
  chartNameOf,
  declaresRelease,
  GITOPS_KINDS,
  helmfileName,
  isControllerValues,
  isKarpentersOwn,
  LOOSE_VALUES,
} from "./recognise.ts";
import { RUNNER_CHARTS } from "./runners.ts";

const NAMES_OUR_CHARTS = new RegExp(["karpenter", ...RUNNER_CHARTS.keys()].join("|"));

/** A deployment with the object that declares it. A helmfile is no object, and stands as an empty one. */
interface Declared {
  readonly deployment: Deployment;
  readonly holder: SourceResource;
  /** A later step may change its values. */
  readonly mayBePatched?: boolean;
}

class Charts {
  readonly resources: SourceResource[] = [];
  /** The files whose values have been read as a release's. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly repository: LocalRepository,
    private readonly cwd: string,
  ) {}

  private fileAt(path: string): SourceFile {
    return { path: shownPath(this.cwd, path), text: this.repository.textOf(path) };
  }

  /** Karpenter's chart as a dependency of the chart in this folder, whose values have it under `key`. */
  private dependencyIn(folder: string): { chart: DataMap; key: string } | "none" | undefined {
    const definition = this.repository.relativeTo(folder, "Chart.yaml");
    if (!definition) return undefined;
    const chart = listIn(valuesInText(this.repository.textOf(definition))[0], "dependencies")
      .filter(isMap)
      .find((each) => each.name === "karpenter" && isKarpentersOwn(each, undefined));
    return chart ? { chart, key: textIn(chart, "alias") ?? "karpenter" } : "none";
  }

  /** `home` is where the holder declares it. */
  private add(
    holder: SourceResource,
    home: Path,
    own: Pick<SourceResource, "object" | "locate" | "mayBeOverridden">,
  ): void {
    const { object, file, deployer, cluster, renderedFrom } = holder;
    const pathIn = (path: Path): Path => [...home, ...path.slice(1)];
    const standsFor = GITOPS_KINDS.test(String(object.kind)) ? { object, pathIn } : undefined;
    this.resources.push({ ...own, file, deployer, cluster, renderedFrom, standsFor });
  }

  release({ deployment, holder, mayBePatched }: Declared): void {
    const { folder, helm, name } = deployment;
    const umbrella = folder === undefined ? undefined : this.dependencyIn(folder);
    if (!helm || umbrella === "none") return;
    const chart = { ...deployment.chart, ...umbrella?.chart };
    const chartName = chartNameOf(chart);
    if (!NAMES_OUR_CHARTS.test(chartName)) return;
    const defaults = (umbrella && folder && this.repository.relativeTo(folder, "values.yaml")) || [];
    const given = [defaults, helm.values].flat();
    const merged = mergedOf({ ...helm, values: given }, (path) => this.repository.textOf(path));
    const [under, isOpen] = [umbrella ? [umbrella.key] : [], merged.isOpen || mayBePatched === true];
    const values = (umbrella ? entryOf(merged.values, umbrella.key) : merged.values) ?? {};
    if (umbrella && entryOf(values, "enabled") === false) return;

    const declaration = declarationIn(holder.object, umbrella ? basename(folder ?? "") : chartName, helm.release);
    const layers = [
      ...given.flatMap((entry) => (typeof entry === "string" ? layersInFile(this.fileAt(entry)) : [])),
      ...layersWithin(holder, declaration.data, declaration.path),
    ];
    const locate = (inValues: Path | undefined, offset?: number): Position =>
      (inValues && locateIn(layers, [...under, ...inValues], offset)) ?? holder.locate([...declaration.path, "chart"]);
    const metadata = { ...(isMap(holder.object.metadata) && holder.object.metadata), name };

    for (const [index, { template, pathIn }] of (isOpen
      ? []
      : (RUNNER_CHARTS.get(chartName)?.(values) ?? [])
    ).entries()) {
      const object = {
        ...typeOf(otherJob),
        metadata: { ...metadata, name: `${name}/${index}`, namespace: helm.namespace },
        spec: { of: { kind: "HelmChart", name: chartName }, template },
      };
      this.add(holder, declaration.path, { object, locate: (path) => locate(pathIn(path.slice(2))) });
    }
    if (!umbrella && !isKarpentersOwn(chart, values)) return;
    for (const { locate: place, data } of layers)
      this.taken.add((place(Object.keys(data ?? {}).slice(0, 1)).file ?? holder.file).path);
    const { repository, version, skipsCrds } = chart;
    const spec = { chart: chartName, repository, version, namespace: helm.namespace, values, isOpen, skipsCrds };
    this.add(holder, [...declaration.path, ...(entryOf(declaration.data, "helm") ? ["helm"] : [])], {
      object: { ...typeOf(karpenterChart), metadata, spec },
      locate: (path, offset) => locate(path[1] === "values" ? path.slice(2) : undefined, offset),
      // With a version that is not known, the release that its values are judged by is a guess.
      mayBeOverridden: isOpen || typeof version === "object",
    });
  }

  /** A file that no release in the input takes. Whatever does may give more values. */
  loose(holder: SourceResource): void {
    const { file } = holder;
    if (this.taken.has(file.path)) return;
    this.taken.add(file.path);
    const folder = dirname(resolve(this.cwd, file.path));
    const umbrella = this.dependencyIn(folder) ?? this.dependencyIn(join(folder, ".."));
    const [all] = valuesInText(file.text);
    const under = typeof umbrella === "object" && entryOf(all, umbrella.key) ? [umbrella.key] : [];
    const values: Data | undefined = under.reduce<Data | undefined>(entryOf, all);
    // A chart of the user's own may read any key.
    if (this.dependencyIn(folder) === "none" || !isControllerValues(values, `${file.path} ${under.join()}`)) return;
    const layers = layersInFile(file);
    const spec = { chart: "karpenter", values, isOpen: true };
    this.add(holder, [], {
      object: { ...typeOf(karpenterChart), metadata: { name: basename(file.path) }, spec },
      locate: (path, offset) => locateIn(layers, [...under, ...path.slice(2)], offset) ?? holder.locate([]),
      mayBeOverridden: true,
    });
  }
}

const typeOf = ({ apiVersion, kind }: { apiVersion: string; kind: string }): DataMap => ({ apiVersion, kind });

function inHelmfiles({ entries }: Tree, repository: LocalRepository): Declared[] {
  return entries
    .filter(({ shown, reading }) => helmfileName.test(shown) && reading.files.length > 0)
    .flatMap(({ path, shown }) => {
      const file = { path: shown, text: repository.textOf(path) };
      const layer = layersInFile(file).find(({ data }) => entryOf(data, "releases"));
      if (!layer || !NAMES_OUR_CHARTS.test(file.text)) return [];
      const holder = { object: { releases: entryOf(layer.data, "releases") }, file, locate: layer.locate };
      return deploymentsOfHelmfile(path, shown, repository).map((deployment) => ({ deployment, holder }));
    });
}

/** Releases that go to different clusters are not in one. If all go to the same, it is that of the other files. */
function keptApart(declared: readonly Declared[]): readonly Declared[] {
  if (new Set(declared.map(({ deployment }) => deployment.destination)).size < 2) return declared;
  return declared.map((each) => {
    const { destination, file } = each.deployment;
    const deployer = destination === undefined ? undefined : { name: destination, file, destination };
    return { ...each, holder: { ...each.holder, deployer: each.holder.deployer ?? deployer } };
  });
}

/** Without a tree, no other file is opened. */
export function chartsIn(readings: readonly Reading[], tree?: Tree): Reading {
  const all = readings.flatMap(({ resources, background = [] }) => [...resources, ...background]);
  const cwd = tree?.cwd ?? resolve(".");
  const repository = new LocalRepository(cwd, tree?.bounds ?? [], []).beside(all);
  const holders = all.filter(({ object }) => declaresRelease(object) && NAMES_OUR_CHARTS.test(JSON.stringify(object)));
  const isFluxPatching = all.some(({ object }) => object.kind === "Kustomization" && entryOf(object.spec, "patches"));
  const ofObjects = holders.flatMap((holder): Declared[] => {
    const isFinal = holder.rendered || holder.renderedFrom !== undefined || holder.object.kind === HELM_RELEASE;
    const mayBePatched = !isFinal && (isFluxPatching || tree?.mayBeChanged(resolve(cwd, holder.file.path)));
    if (!holder.partial || holder.openMaps)
      return deploymentsOf(holder, repository).map((deployment) => ({ deployment, holder, mayBePatched }));
    // A patch deploys nothing by itself and seldom names the chart, but it gives values too.
    return deploymentsOf({ ...holder, partial: false }, repository).map(({ chart, ...rest }) => ({
      deployment: { ...rest, chart: { ...chart, name: chart?.name ?? rest.name, skipsCrds: false } },
      holder,
      mayBePatched: true,
    }));
  });
  const charts = new Charts(repository, cwd);
  for (const each of keptApart([...ofObjects, ...(tree ? inHelmfiles(tree, repository) : [])])) charts.release(each);
  for (const each of all.filter(({ object }) => object.kind === LOOSE_VALUES)) charts.loose(each);
  return { ...nothingRead, resources: charts.resources };
}
