import { Refusal } from "../refusal.ts";

/** The last release of each minor line of the AWS provider that has more than its first. */
const NEWEST_PATCHES = `
  0.1.3 0.2.9 0.3.4 0.4.3 0.5.6 0.6.5 0.7.3 0.8.2 0.9.1 0.10.1 0.11.1 0.12.1 0.13.2 0.16.3 0.18.1 0.19.3 0.21.1 0.22.1
  0.26.1 0.27.8 0.28.1 0.29.2 0.31.5 0.32.10 0.33.12 0.34.13 0.35.12 0.36.9 0.37.8
  1.0.14 1.1.10 1.2.8 1.3.8 1.4.4 1.5.8 1.6.8 1.7.6 1.8.8 1.9.2 1.10.2 1.11.3 1.12.2 1.13.1 1.14.1
`
  .trim()
  .split(/\s+/);

/** A suffix is allowed because EKS reports versions such as v1.31.2-eks-7f9249a. */
export const VERSION = /^v?((0|[1-9]\d{0,3})\.(?:0|[1-9]\d{0,3}))(?:\.(0|[1-9]\d{0,3})(?:[-+][\w.+-]+)?)?$/;

export function karpenterVersion(written: string): string {
  const [, line, , patch] = VERSION.exec(written) ?? [];
  if (line === undefined) throw new Refusal(`"${written}" is not a Karpenter version. Write X.Y.Z, such as 1.8.2.`);
  if (patch !== undefined) return `${line}.${patch}`;
  return NEWEST_PATCHES.find((release) => release.startsWith(`${line}.`)) ?? `${line}.0`;
}

export function kubernetesVersion(written: string): string {
  const [, line, major, patch = "0"] = VERSION.exec(written) ?? [];
  if (major !== "1") throw new Refusal(`"${written}" is not a Kubernetes version. Write X.Y, such as 1.33.`);
  return `${line}.${patch}`;
}
