// Decides what to render, and puts the output in place of the files that it came from.
import { dirname, join, resolve } from "node:path";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { helmfileName } from "../charts/recognise.ts";
import { notRead } from "../collector.ts";
import type { Deployment } from "../deployments/deployment.ts";
import { deploymentsOfHelmfile } from "../deployments/helmfile.ts";
import { deploymentsOf } from "../deployments/index.ts";
import { LocalRepository } from "../deployments/repository.ts";
import { isInside, shownPath } from "../disk/load.ts";
import type { Entry, Tree } from "../disk/tree.ts";
import { isAboutValues } from "../formats/values.ts";
import { isKarpenters } from "../gaps.ts";
import type { Deployer, Reading, ReadOptions, SourceResource } from "../source.ts";
import { Renderer } from "./renderer.ts";
import { valuesFlag } from "./values-flag.ts";

interface Declared {
  readonly deployment: Deployment;
  readonly path: string;
  /** What Terraform says of the module that holds it. */
  readonly deployer?: Deployer;
}

/** `CHART=FILE` says which chart a file is for, and so does lying in its folder. Any other file goes to every chart. */
function valuesByChart(given: readonly string[], cwd: string, charts: readonly string[]): (chart: string) => string[] {
  const files = given.map((written) => {
    const { chart, path } = valuesFlag(written, cwd);
    return { chart: chart ?? charts.findLast((each) => isInside(each, path)), path };
  });
  return (chart) => files.filter((file) => (file.chart ?? chart) === chart).map(({ path }) => path);
}

function declaredIn({ entries, terraform, cwd }: Tree, repository: LocalRepository): Declared[] {
  const resources = [...entries.map(({ reading }) => reading), terraform].flatMap(({ resources, background = [] }) => [
    ...resources,
    ...background,
  ]);
  const known = repository.beside(resources);
  return [
    ...resources.flatMap((resource) =>
      deploymentsOf(resource, known).map((deployment) => ({
        deployment,
        path: resolve(cwd, resource.file.path),
        deployer: resource.deployer,
      })),
    ),
    ...entries
      .filter(({ shown }) => helmfileName.test(shown))
      .flatMap(({ path, shown }) =>
        deploymentsOfHelmfile(path, shown, known).map((deployment) => ({ deployment, path })),
      ),
  ];
}

/** A name that deployments in several folders have is given with its folder. */
function withDistinctNames(declared: readonly Declared[]): Declared[] {
  const namesakes = groupBy(declared, ({ deployment }) => deployment.name);
  const folders = new Map(
    [...namesakes].map(([name, own]) => [name, new Set(own.map(({ deployment }) => dirname(deployment.file)))]),
  );
  return declared.map((each) => {
    const { name, file } = each.deployment;
    const isShared = (folders.get(name)?.size ?? 0) > 1 && dirname(file) !== "." && each.deployer?.name === undefined;
    return isShared ? { ...each, deployment: { ...each.deployment, name: `${dirname(file)}/${name}` } } : each;
  });
}

async function renderAll(
  tree: Tree,
  renderer: Renderer,
  repository: LocalRepository,
  { releases = [] }: ReadOptions,
): Promise<void> {
  const { cwd } = tree;
  const declared = withDistinctNames(declaredIn(tree, repository));
  const targets = declared.flatMap(({ deployment: { folder }, path }) =>
    folder && !isInside(folder, path) ? folder : [],
  );
  const isTargeted = (path: string): boolean => targets.some((folder) => isInside(folder, path));

  for (const { cluster, chart, files } of releases.filter((each) =>
    [join(each.chart, "Chart.yaml"), ...each.files].some((path) => tree.has(path)),
  )) {
    await renderer.follow({
      name: cluster,
      cluster,
      file: shownPath(cwd, join(chart, "Chart.yaml")),
      folder: chart,
      helm: { values: files },
    });
  }
  const roots = tree.roots();
  const holdingDeployments = new Set(declared.map(({ path }) => tree.rootOf(path)));
  const follow = async ({ deployment, deployer, path }: Declared): Promise<void> => {
    if (!renderer.covered.has(path)) await renderer.follow(deployment, { deployer });
  };
  const renderAlone = async (root: string): Promise<void> => {
    const [folder, file] = [dirname(root), shownPath(cwd, root)];
    const helm = root.endsWith("Chart.yaml") ? { values: [] } : undefined;
    const name = helm || folder === cwd ? undefined : shownPath(cwd, folder);
    if (!renderer.reached.has(root))
      await renderer.render({ folder, helm, deployer: { name, file }, isDeployed: false, through: [] });
  };
  // What nothing else deploys comes first, since it may turn out to deploy the rest.
  for (const isWanted of [(path: string): boolean => !isTargeted(path), isTargeted]) {
    for (const each of declared.filter(({ path }) => isWanted(path) && !tree.rootOf(path))) await follow(each);
    for (const root of roots.filter((path) => isWanted(path) && holdingDeployments.has(path))) await renderAlone(root);
  }
  // These are in a kustomization that could not be built.
  for (const each of declared.filter(({ path }) => tree.rootOf(path) && !tree.projects.chartOf(path)))
    await follow(each);
  for (const root of roots) await renderAlone(root);
}

function without(
  reading: Reading,
  isDropped: (resource: SourceResource) => boolean,
  dropsGap: (file: string) => boolean,
): Reading {
  const kept = (resources: readonly SourceResource[] = []): SourceResource[] =>
    resources.filter((resource) => !isDropped(resource));
  const skipped = reading.skipped.filter((skip) => !(isAboutValues(skip) && dropsGap(skip.file)));
  const { reread } = reading;
  return {
    ...reading,
    resources: kept(reading.resources),
    branches: kept(reading.branches),
    skipped,
    reread: reread && ((texts) => without(reread(texts), isDropped, dropsGap)),
  };
}

/** What is left to say of a file that a rendering stands for. */
function remainderOf(
  { path, shown, reading }: Entry,
  { projects }: Tree,
  renderer: Renderer,
  withOutput: ReadonlySet<string>,
): Reading {
  const chart = projects.chartOf(path);
  const isSilent =
    chart !== undefined &&
    !withOutput.has(shown) &&
    (reading.resources.some(isKarpenters) || reading.skipped.some(({ unrelated }) => !unrelated));
  if (!isSilent) {
    const guessed = reading.resources.filter(({ isGuessed }) => isGuessed && chart === undefined);
    // A chart's own files may say which release it installs, as a dependency does.
    const pins = withOutput.has(shown) ? [] : reading.pins;
    return {
      files: [],
      resources: guessed,
      background: reading.background,
      pins,
      skipped: chart === undefined ? reading.skipped.filter(isAboutValues) : [],
    };
  }
  const { skipped } = notRead(
    shown,
    "renders to nothing with these values; switch it on in a file given to --values",
    false,
  );
  return renderer.settled.has(chart) ? { files: [], resources: [], skipped } : { ...reading, skipped };
}

/** The readings of the tree with its charts and kustomizations rendered. */
export async function rendered(tree: Tree, options: ReadOptions, onRendered: () => void): Promise<Reading[]> {
  const repository = new LocalRepository(tree.cwd, tree.bounds, []).beside(
    tree.entries.flatMap(({ reading }) => reading.resources),
  );
  const charts = tree
    .roots()
    .filter((path) => path.endsWith("Chart.yaml"))
    .map((path) => dirname(path));
  const renderer = new Renderer(tree, repository, valuesByChart(options.values ?? [], tree.cwd, charts), onRendered);
  await renderAll(tree, renderer, repository, options);

  const withOutput = new Set(renderer.readings.flatMap(({ files }) => files));
  const plain = tree.entries.map((entry) =>
    renderer.covered.has(entry.path) ? remainderOf(entry, tree, renderer, withOutput) : entry.reading,
  );
  // A module in the same Terraform file may take values too, for a chart that we cannot see.
  const callingModules = new Set(
    tree.terraform.resources.filter(({ file }) => /^module "/m.test(file.text)).map(({ file }) => file.path),
  );
  const isUsed = (file: string): boolean =>
    renderer.valuesUsed.has(file) && !renderer.valuesLeft.has(file) && !callingModules.has(file);
  const isDropped = ({ isNested, file }: SourceResource): boolean => isNested === true && isUsed(file.path);
  return [...renderer.readings, ...plain, tree.terraform].map((reading) => without(reading, isDropped, isUsed));
}
