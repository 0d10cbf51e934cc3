import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { anchored, BROKEN_LINK, causeOf, isFile, isInside, loadFile } from "./load.ts";

interface Found {
  readonly path: string;
  /** With symbolic links resolved, to tell a file that is reached twice. */
  readonly real: string;
  /** Why it cannot be read. */
  readonly error?: string;
}

interface Patterns {
  /** The folder that they are relative to, with its trailing separator. */
  readonly base: string;
  readonly matcher: Ignore;
}

const toolFolders = new Set([".git", "node_modules", ".terraform", ".terragrunt-cache"]);

/** Documentation, binary formats, and source code in languages that have no CDK or Pulumi. A file of any other name may be a manifest. */
const otherName = new RegExp(
  String.raw`\.(?:mdx?|markdown|rst|adoc|html?|s?css|[jt]sx|d\.ts|min\.js|map|snap|pyc|rb|rs|[ch]|cpp|php|rego|` +
    String.raw`ipynb|lock|sum|log|csv|tsv|sql|xml|diff|patch|orig|rej|bak|sw[op]|tfstate|backup|svg|png|jpe?g|gif|ico|webp|` +
    String.raw`pdf|mp[34]|mov|woff2?|ttf|zip|tar|t?gz|bz2|xz|zst|jar|class|wasm|exe|dll|so|dylib|bin|parquet)$|~$`,
  "i",
);

function patternsOf(base: string, lines: string | readonly string[]): Patterns {
  return { base: join(base, sep), matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) };
}

function patternsIn(base: string, name: string): Patterns[] {
  const path = join(base, name);
  return isFile(path) ? [patternsOf(base, loadFile(path))] : [];
}

/** As in git, the deepest file that has a matching pattern decides. */
function isIgnored(layers: readonly Patterns[], path: string, isFolder: boolean): boolean {
  for (const { base, matcher } of layers.toReversed()) {
    const { ignored, unignored } = matcher.test(path.slice(base.length).replaceAll(sep, "/") + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The ignore files between the folder and the top of its repository, or else the working directory. */
function patternsAbove(folder: string, cwd: string): Patterns[] {
  const chain = [folder];
  let top = folder;
  while (!existsSync(join(top, ".git")) && dirname(top) !== top) chain.unshift((top = dirname(top)));
  const above = chain.slice(0, -1).filter((parent) => existsSync(join(top, ".git")) || isInside(cwd, parent));
  const layers = [
    ...patternsIn(top, ".git/info/exclude"),
    ...above.flatMap((parent) => patternsIn(parent, ".gitignore")),
  ];
  // A folder that was asked for is read even if it is ignored.
  return layers.filter((layer) => layer.base === join(folder, sep) || !isIgnored([layer], folder, true));
}

/** The files under a folder that may hold manifests, in an order that is the same on every system. */
export function walk(root: string, cwd: string, exclude: readonly string[]): Found[] {
  const found: Found[] = [];
  const visited = new Set<string>();
  const links: (() => void)[] = [];
  // The patterns start at the working directory, and say nothing of a folder elsewhere.
  const excluded = exclude.length > 0 && isInside(cwd, root) ? [patternsOf(cwd, exclude.map(anchored))] : [];

  const visit = (
    path: string,
    real: string,
    kind: Pick<Dirent, "isFile" | "isDirectory">,
    layers: Patterns[],
  ): void => {
    const isFolder = kind.isDirectory();
    if (isIgnored(layers, path, isFolder) || isIgnored(excluded, path, isFolder)) return;
    if (isFolder) enter(path, real, layers);
    else if (kind.isFile() && !otherName.test(path)) found.push({ path, real });
  };

  const follow = (path: string, layers: Patterns[]): void => {
    try {
      const real = realpathSync(path);
      // A link to a folder above would bring in everything beside the one that was asked for.
      if (!isInside(real, realpathSync(root))) visit(path, real, statSync(path), layers);
    } catch (error) {
      const matters = /\.(?:ya?ml|json|tf)$/.test(path) && !isIgnored([...layers, ...excluded], path, false);
      if (matters) found.push({ path, real: path, error: `${BROKEN_LINK}: ${causeOf(error)}` });
    }
  };

  const enter = (folder: string, real: string, inherited: Patterns[]): void => {
    if (visited.has(real)) return;
    visited.add(real);
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
      const hasPatterns = entries.some(({ name }) => name === ".gitignore");
      const layers = hasPatterns ? [...inherited, ...patternsIn(folder, ".gitignore")] : inherited;
      for (const entry of entries.filter(({ name }) => !toolFolders.has(name))) {
        const path = join(folder, entry.name);
        if (entry.isSymbolicLink()) links.push(() => follow(path, layers));
        else visit(path, join(real, entry.name), entry, layers);
      }
    } catch (error) {
      found.push({ path: folder, real, error: causeOf(error) });
    }
  };

  enter(root, realpathSync(root), patternsAbove(root, cwd));
  // Links come last, so that a file goes by its own name where it has one.
  for (const link of links) link();
  return found;
}
