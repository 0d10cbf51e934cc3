// Questions to the table of releases.
import { BEFORE_V1_CONVERSION, LINES, type Feature, type Line } from "./table.ts";

export { UNREGISTERED_TAINT_EXPECTED, UNREGISTERED_TAINT_REQUIRED, type Feature } from "./table.ts";

/** The releases in use. One that is not known is in no range. */
export interface Release {
  runs(product: "karpenter" | "kubernetes", range: string): boolean;
}

/** As in `1.8`. */
export function lineOf(version: string): string {
  return version.replace(/\.\d+$/, "");
}

export function lineName({ newest }: Line): string {
  return lineOf(newest);
}

/** The newest release of the AWS provider that the table has. */
export const DEFAULT_KARPENTER_VERSION: string = (LINES.at(-1) as Line).newest;

export function newestPatch(line: string): string {
  return LINES.find((each) => lineName(each) === line)?.newest ?? `${line}.0`;
}

/** It is of a later minor line. A later patch is taken to have the fields of its line. */
export function isNewerThanTable(release: Release): boolean {
  return release.runs("karpenter", `>${lineName(LINES.at(-1) as Line)}`);
}

const FIRST_RELEASES = Object.fromEntries(
  LINES.flatMap((line) => (line.brings ?? []).map((feature) => [feature, `${lineName(line)}.0`])),
) as Readonly<Record<Feature, string>>;

export function firstWith(feature: Feature): string {
  return FIRST_RELEASES[feature];
}

export function lacks(release: Release, feature: Feature): boolean {
  return release.runs("karpenter", `<${firstWith(feature)}`);
}

/** A release that is not known counts as the newest. */
export function has(release: Release, feature: Feature): boolean {
  return !lacks(release, feature);
}

/** For a rule's `versions`. */
export function releasesWith(feature: Feature, until?: Feature): { readonly karpenter: string } {
  return { karpenter: `>=${firstWith(feature)}${until ? ` <${firstWith(until)}` : ""}` };
}

export function releasesWithout(feature: Feature): { readonly karpenter: string } {
  return { karpenter: `<${firstWith(feature)}` };
}

/** For each API, the releases from before it existed, and those that no longer serve it. */
export const API_RANGES = {
  v1alpha5: { removed: releasesWith("alphaApiRemoved").karpenter },
  v1beta1: { unborn: releasesWithout("betaApi").karpenter, removed: releasesWith("betaApiRemoved").karpenter },
  v1: { unborn: BEFORE_V1_CONVERSION },
};

/** For a table that every object of a cluster asks for. */
export function oncePerRelease<Table extends object>(derive: (release: Release) => Table): (release: Release) => Table {
  const known = new WeakMap<Release, Table>();
  return (release) => known.get(release) ?? (known.set(release, derive(release)).get(release) as Table);
}
