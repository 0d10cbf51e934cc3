import { Module } from "../../../cli/input/terraform/module.ts";
import { loadParser } from "../../../cli/input/terraform/parser.ts";
import { Run } from "../../../cli/input/terraform/scope.ts";
import { Workspace } from "../../../cli/input/terraform/workspace.ts";

export const poolInHcl = (spec: string, name = '"main"') =>
  `{\n    apiVersion = "karpenter.sh/v1"\n    kind = "NodePool"\n    metadata = { name = ${name} }\n    spec = ${spec}\n  }`;

export const manifestBlock = (manifest: string, before = "") =>
  `resource "kubernetes_manifest" "a" {\n  ${before}\n  manifest = ${manifest}\n}\n`;

/** Gives the locals of a module that is held in memory. */
export async function localsOf(files: Record<string, string>) {
  const load = (path: string) => (path.slice(1) in files ? { path, text: files[path.slice(1)] } : undefined);
  const workspace = new Workspace(
    { load, namesIn: () => Object.keys(files), matching: () => undefined },
    await loadParser(),
  );
  const broken = workspace.moduleIn("/").find(({ errorAt, refusal }) => errorAt !== undefined || refusal);
  if (broken) throw new Error(`Cannot parse ${broken.file.text.slice(broken.errorAt).slice(0, 200)}`);
  // Each gets a budget of its own.
  return (name: string) =>
    new Module(
      new Run(workspace, "/"),
      "/",
      (folder) => workspace.moduleIn(folder),
      () => undefined,
    ).member("local", name, 0)!;
}
