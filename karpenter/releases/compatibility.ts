// Which versions of Kubernetes a release supports.
import { LINES } from "./table.ts";
import { lineName, type Release } from "./versions.ts";

/** Nothing if the pair is supported, or if the table cannot tell. */
export function unsupportedPair(release: Release): string | undefined {
  const line = LINES.find((each) => release.runs("karpenter", lineName(each)));
  if (!line?.kubernetes) return undefined;
  const { from, to, toSincePatch = 0 } = line.kubernetes;
  const name = lineName(line);
  if (release.runs("kubernetes", `<1.${from}`)) return `Karpenter ${name} needs Kubernetes 1.${from} or later.`;
  if (to === undefined) return undefined;
  if (release.runs("kubernetes", `>1.${to}`)) return `Karpenter ${name} supports Kubernetes only up to 1.${to}.`;
  return release.runs("kubernetes", `1.${to}`) && release.runs("karpenter", `<${name}.${toSincePatch}`)
    ? `Kubernetes 1.${to} needs Karpenter ${name}.${toSincePatch} or later.`
    : undefined;
}
