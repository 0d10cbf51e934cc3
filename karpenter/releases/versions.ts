/** The release in use. It is in no range if it is not known. */
export interface Release {
  runs(product: "karpenter" | "kubernetes", range: string): boolean;
}

/** The newest release of the AWS provider that the rules were checked against. */
export const DEFAULT_KARPENTER_VERSION = "1.14.1";

/** The last release of each minor line of the AWS provider that has more than its first. */
const NEWEST_PATCHES = `
  0.1.3 0.2.9 0.3.4 0.4.3 0.5.6 0.6.5 0.7.3 0.8.2 0.9.1 0.10.1 0.11.1 0.12.1 0.13.2 0.16.3 0.18.1 0.19.3 0.21.1 0.22.1
  0.26.1 0.27.8 0.28.1 0.29.2 0.31.5 0.32.10 0.33.12 0.34.13 0.35.12 0.36.9 0.37.8
  1.0.14 1.1.10 1.2.8 1.3.8 1.4.4 1.5.8 1.6.8 1.7.6 1.8.8 1.9.2 1.10.2 1.11.3 1.12.2 1.13.1 1.14.1
`.split(/\s+/);

export function newestPatch(line: string): string {
  return NEWEST_PATCHES.find((release) => release.startsWith(`${line}.`)) ?? `${line}.0`;
}

/** For each API, the releases from before it existed, and those that no longer serve it. */
export const API_RANGES = {
  v1alpha5: { removed: ">=0.33.0" },
  v1beta1: { unborn: "<0.32.0", removed: ">=1.1.0" },
  // Late patches of the beta releases convert v1, so that an upgrade to 1.0 can be rolled back.
  v1: { unborn: "<0.33.6 || >=0.34.0 <0.34.7 || >=0.35.0 <0.35.6 || >=0.36.0 <0.36.3 || 0.37.0" },
};

export const BUDGETS_SINCE = { karpenter: ">=0.34.0" };

/** The releases that delete a node which registers without the unregistered taint. Later ones only log it. */
export const UNREGISTERED_TAINT_REQUIRED = ">=1.0.0 <1.0.9 || >=1.1.0 <1.1.4 || >=1.2.0 <1.2.2";
export const UNREGISTERED_TAINT_EXPECTED = ">=1.0.9 <1.1.0 || >=1.1.4 <1.2.0 || >=1.2.2";
