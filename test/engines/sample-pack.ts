// Objects and helpers for the adapters' own tests, whose one rule, `paused`, refuses `spec.paused: true`.
import { stringify } from "yaml";
import type { Engine, EngineFinding, KubeObject } from "../../cli/engines/engine.ts";
import { type Files, withFiles } from "../../cli/engines/files.ts";

export const message = "[paused] It is paused.";

export function pool(name: string, spec: object, namespace?: string): KubeObject {
  return { apiVersion: "karpenter.sh/v1", kind: "NodePool", metadata: { name, namespace }, spec };
}

export const objects: readonly KubeObject[] = [
  pool("running", { paused: false }),
  pool("paused", { paused: true, note: "---\n{{ x }} $(y) \u007f\u0085\u2028 é 🙂\r\n" }),
  { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "other", namespace: "default" } },
];

export const findings: readonly EngineFinding[] = [{ rule: "paused", index: 1, message }];

export function runOn(engine: Engine, files: Files, given = objects): Promise<EngineFinding[]> {
  return withFiles(files, (distDir) => engine.run(distDir, given));
}

export function kustomized(folder: string, manifests: readonly object[]): Files {
  const resources = manifests.map((_, position) => `${position}.yaml`);
  const kustomization = { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", resources };
  return Object.fromEntries([
    [`${folder}/kustomization.yaml`, stringify(kustomization)],
    ...manifests.map((manifest, position) => [`${folder}/${resources[position]}`, stringify(manifest)]),
  ]);
}
