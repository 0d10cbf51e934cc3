import { realpath, writeFile } from "node:fs/promises";
import { join, posix, relative, resolve } from "node:path";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { parseManifests, withFiles } from "../../cli/engines/files.ts";
import { runProgram } from "../../cli/engines/process.ts";

export const dist = resolve("dist");
export const examples = resolve("examples");

/** `root` holds the layout's chart, and its folders `admission` and `gatekeeper`. */
export const LAYOUTS = [
  { name: "a policy for each rule", root: ".", kyverno: "kyverno/validating-policies" },
  { name: "the bundle", root: "bundle", kyverno: "bundle/kyverno" },
];

/** Its `spec` depends on its kind, as with `JSON.parse`. */
export type Manifest = KubeObject & { spec: ReturnType<typeof JSON.parse> };

export const ruleOf = ({ metadata }: KubeObject): string => Object(metadata.labels)["karplint/rule"];

/** Those of a policy of the bundle too. */
export const rulesOf = (manifest: KubeObject): string[] =>
  Object(manifest.metadata.annotations)["karplint/rules"]?.match(/[^ =]+(?==)/g) ?? [ruleOf(manifest)];

type Overlay = Record<"resources" | "components", readonly string[]>;

/** Writes a kustomization of these folders, which kustomize takes only by relative path. */
export function withOverlay<T>({ resources, components }: Overlay, action: (folder: string) => Promise<T>): Promise<T> {
  return withFiles({}, async (folder) => {
    const root = await realpath(folder);
    const fromRoot = (paths: readonly string[]) => paths.map((path) => relative(root, path));
    const kustomization = { resources: fromRoot(resources), components: fromRoot(components) };
    await writeFile(join(folder, "kustomization.yaml"), JSON.stringify(kustomization));
    return action(folder);
  });
}

export async function kustomize(source: string | Overlay): Promise<Manifest[]> {
  if (typeof source !== "string") return withOverlay(source, kustomize);
  return parseManifests((await runProgram("kustomize", ["build", source])).stdout);
}

/** With no kubeconfig but the one that it is given, and none of the user's plugins or caches. */
export function helm(args: readonly string[], kubeconfig?: string) {
  return withFiles({ kubeconfig: "" }, (home) => {
    const homes = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home };
    const env = { ...homes, KUBECACHEDIR: home, KUBECONFIG: kubeconfig ?? join(home, "kubeconfig") };
    return runProgram("helm", args, { env });
  });
}

/** The chart that holds this folder of dist/, and the value that chooses it. */
export function chartFor(folder: string): string[] {
  const root = /^(?:kyverno|bundle)(?=\/)/.exec(folder)?.[0] ?? ".";
  return [join(dist, root), "--set", `policies=${posix.relative(root, folder)}`];
}

export async function helmTemplate(folder: string, ...args: string[]): Promise<Manifest[]> {
  return parseManifests((await helm(["template", "karplint", ...chartFor(folder), ...args])).stdout);
}
