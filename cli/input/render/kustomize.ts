import { existsSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Data, type DataMap, entryOf, isMap, type Path } from "../../../codegen/ir/data.ts";
import { loadFile, shownPath } from "../disk/load.ts";
import type { Kustomization } from "../disk/kustomization.ts";
import { excerptOf } from "../excerpt.ts";
import { positionIn } from "../lines.ts";
import type { Position, Reading, SourceFile, SourceResource } from "../source.ts";
import { markPlaceholders } from "../templates/placeholders.ts";
import { readText } from "../text.ts";
import { childOf } from "../yaml/layout.ts";
import { parse } from "../yaml/parse.ts";
import { RenderError, runTool } from "./tool.ts";

const originKey = "config.kubernetes.io/origin";

interface Source {
  readonly file: SourceFile;
  readonly resources: readonly SourceResource[];
}

/** Builds through a kustomization of our own, which asks for origins without touching the user's files. */
async function build(folder: string): Promise<{ output: string; base: string }> {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "karplint-")));
  try {
    const wrapper = { resources: [relative(base, folder)], buildMetadata: ["originAnnotations"] };
    writeFileSync(join(base, "kustomization.yaml"), JSON.stringify(wrapper));
    // Flux and Argo CD let a kustomization name files outside its folder, and repositories rely on it.
    return { output: await runTool("kustomize", ["build", base, "--load-restrictor=LoadRestrictionsNone"]), base };
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    // Leave out the levels that only tell of the wrapper.
    throw new RenderError(
      error.message.replace(/accumulating resources: .*?recursed accumulation of path '[^']*': /, ""),
    );
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}

/** The object as a plain build gives it, and the file that kustomize says it came from. */
function takeOrigin(object: DataMap): { object: DataMap; origin: string | undefined } {
  const { annotations, ...metadata } = isMap(object.metadata) ? object.metadata : {};
  const { [originKey]: note, ...others } = isMap(annotations) ? annotations : {};
  if (typeof note !== "string") return { object, origin: undefined };
  const { value } = parse(excerptOf(note));
  const origin = entryOf(value, "path") ?? entryOf(value, "configuredIn");
  return {
    object: { ...object, metadata: Object.keys(others).length > 0 ? { ...metadata, annotations: others } : metadata },
    origin: typeof origin === "string" ? origin : undefined,
  };
}

/** Those of the object's kind, likeliest first: a prefix or suffix may have been added to the name. */
function namesakes(object: DataMap, { resources }: Source): SourceResource[] {
  const nameOf = ({ metadata }: DataMap): string => {
    const name = entryOf(metadata, "name");
    return typeof name === "string" ? name : "";
  };
  const fit = (candidate: SourceResource): number =>
    nameOf(object).includes(nameOf(candidate.object)) ? nameOf(candidate.object).length : -1;
  return resources.filter((resource) => resource.object.kind === object.kind).sort((a, b) => fit(b) - fit(a));
}

/** Where the value was written: in the base if it is still the same there, or else in the patch that set it. */
function locator(object: DataMap, base: Source, patches: readonly Source[]): SourceResource["locate"] {
  return (path, offset): Position => {
    const valueIn = (root: Data): Data => path.reduce(childOf, root);
    const agrees = (candidate: SourceResource): boolean =>
      isDeepStrictEqual(valueIn(candidate.object), valueIn(object));
    const [original] = namesakes(object, base);
    if (original && agrees(original)) return original.locate(path, offset);
    const patch = patches.flatMap((source) => namesakes(object, source)).find(agrees);
    if (patch && valueIn(object) !== null) return { ...patch.locate(path, offset), file: patch.file };
    for (const { file } of patches) {
      const index = operationIn(file.text, path);
      if (index >= 0) return { ...positionIn(file, index), file };
    }
    return original?.locate(path) ?? { line: 1, column: 1 };
  };
}

/** The index of a JSON patch's pointer to the path or to something close above it, or -1. */
function operationIn(text: string, path: Path): number {
  const steps = path.map((step) => String(step).replaceAll("~", "~0").replaceAll("/", "~1"));
  const pointers = [...text.matchAll(/(?<=path"?: *["']?)\/[^\s"',}]+/g)];
  return pointers.findLast(([pointer]) => `/${steps.join("/")}/`.startsWith(`${pointer}/`))?.index ?? -1;
}

/** Builds a kustomization without the network. `closure` is it and all that it builds on. */
export async function renderKustomization(
  root: Kustomization,
  closure: readonly Kustomization[],
  cwd: string,
): Promise<Reading> {
  const [remote] = closure.flatMap((kustomization) => kustomization.remote);
  if (remote !== undefined) {
    throw new RenderError(
      `it needs ${remote}, and nothing is downloaded; pipe \`kustomize build\` to \`karplint check -\``,
    );
  }
  const { output, base } = await build(root.folder);

  const sources = new Map<string, Source>();
  const sourceFor = (path: string): Source => {
    const known = sources.get(path);
    if (known) return known;
    const file = { path: shownPath(cwd, path), text: loadFile(path) };
    const source = { file, resources: readText(file).resources };
    sources.set(path, source);
    return source;
  };
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  const patches = closure
    .flatMap(({ file, patches: files }) => [file, ...files].toReversed())
    .filter(isFile)
    .map(sourceFor);

  const renderedFrom = shownPath(cwd, root.folder);
  const reading = readText({ path: "output.yaml", text: output }, { rendered: true, discovered: true });
  const resources = reading.resources.map((resource): SourceResource => {
    const { object: built, origin } = takeOrigin(resource.object);
    const path = origin === undefined ? root.file : resolve(base, origin);
    const source = sourceFor(isFile(path) ? path : root.file);
    // Flux and envsubst fill in variables after kustomize, so what is left is still to be filled in.
    const { object, partial, incomplete } = markPlaceholders(built);
    return {
      object,
      partial: partial === true || resource.partial === true,
      rendered: !incomplete,
      renderedFrom,
      file: source.file,
      locate: locator(object, source, patches),
    };
  });
  const file = shownPath(cwd, root.file);
  const skipped = reading.skipped.map((skip) => ({ ...skip, file, reason: `once built, ${skip.reason}` }));
  return { files: [...sources.values()].map((source) => source.file.path), resources, skipped };
}
