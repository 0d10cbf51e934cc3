import { newestPatch } from "../../karpenter/releases/versions.ts";
import { Refusal } from "../refusal.ts";

/** A suffix is allowed because EKS reports versions such as v1.31.2-eks-7f9249a. */
export const VERSION = /^v?((0|[1-9]\d{0,3})\.(?:0|[1-9]\d{0,3}))(?:\.(0|[1-9]\d{0,3})(?:[-+][\w.+-]+)?)?$/;

export function karpenterVersion(written: string): string {
  const [, line, , patch] = VERSION.exec(written) ?? [];
  if (line === undefined) throw new Refusal(`"${written}" is not a Karpenter version. Write X.Y.Z, such as 1.8.2.`);
  return patch === undefined ? newestPatch(line) : `${line}.${patch}`;
}

export function kubernetesVersion(written: string): string {
  const [, line, major, patch = "0"] = VERSION.exec(written) ?? [];
  if (major !== "1") throw new Refusal(`"${written}" is not a Kubernetes version. Write X.Y, such as 1.33.`);
  return `${line}.${patch}`;
}
