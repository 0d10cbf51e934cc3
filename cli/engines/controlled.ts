import type { KubeObject } from "./engine.ts";

/** The API version of the controller that made this Pod, ReplicaSet or Job. A mirror Pod's is its Node. */
function controllerVersion({ kind, metadata }: KubeObject): string | undefined {
  if (!["Pod", "ReplicaSet", "Job"].includes(kind)) return undefined;
  if ("kubernetes.io/config.mirror" in Object(metadata.annotations)) return "v1";
  const owners = (metadata.ownerReferences ?? []) as { apiVersion: string; controller?: boolean }[];
  return owners.find(({ controller }) => controller)?.apiVersion;
}

export const isControlled = (object: KubeObject): boolean => controllerVersion(object) !== undefined;

/** Gatekeeper's audit does report what a custom controller made. */
export const hasBuiltInController = (object: KubeObject): boolean =>
  /^(?:apps\/|batch\/)?v1$/.test(controllerVersion(object) ?? "");
