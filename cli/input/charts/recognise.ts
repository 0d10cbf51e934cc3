// Tells Karpenter's chart from the others, by its address or by its values.
import { type Data, type DataMap, entryOf, isMap } from "../../../codegen/ir/data.ts";
import { karpenterChart } from "../../../policies/resources/index.ts";
import type { RemoteChart } from "../deployments/deployment.ts";
import type { Reading, SourceFile, SourceResource } from "../source.ts";
import { HELM_RELEASE } from "../terraform/names.ts";

const OFFICIAL =
  /\becr\.aws\/karpenter\b|\.ecr\.[\w.-]+\/.*karpenter\/karpenter|charts\.karpenter\.sh|github\.com.aws\/karpenter/;
const OTHER_PROVIDERS = /microsoft|azure|\baks\b|gcp|alibaba|cloudpilot|oracle|ibm|proxmox|cluster-api/i;
const OWN_SETTINGS =
  /^(?:interruptionQueue\w*|vmMemoryOverheadPercent|reservedENIs|batch(?:Max|Idle)Duration|isolatedVPC|eksControlPlane|defaultInstanceProfile|spotToSpotConsolidation)$/;

export const helmfileName = /(?:^|\/)(?:helmfile[^/]*|helmfile\.d\/[^/]+)\.ya?ml(?:\.gotmpl)?$/;

export const GITOPS_KINDS = /^(?:Application|ApplicationSet|HelmRelease)$/;

export function declaresRelease({ kind }: DataMap): boolean {
  return kind === HELM_RELEASE || GITOPS_KINDS.test(String(kind));
}

/** Otherwise the readers of deployments need not be loaded. */
export function mayInstallChart({ resources, background = [] }: Reading): boolean {
  const isOfChart = ({ object }: SourceResource): boolean => declaresRelease(object) || object.kind === LOOSE_VALUES;
  return resources.some(isOfChart) || background.some(isOfChart);
}

function addressOf({ repository, name }: Partial<RemoteChart>): string {
  return [repository, name].filter((part) => typeof part === "string" && part !== ".").join("/");
}

/** The last part of its address. */
export function chartNameOf(chart: Partial<RemoteChart>): string {
  return addressOf(chart).replace(/\/+$/, "").split("/").at(-1) ?? "";
}

/** Other charts are named karpenter too. One from a mirror, or from a source that is not at hand, is told by its values. */
export function isKarpentersOwn(chart: Partial<RemoteChart>, values: Data | undefined): boolean {
  const [address, name] = [addressOf(chart), chartNameOf(chart)];
  if (OTHER_PROVIDERS.test(address) || !/^karpenter(?:-crd)?$/.test(name)) return false;
  return OFFICIAL.test(address) || name === "karpenter-crd" || isControllerValues(values, "karpenter");
}

/** `hint` is a name that may say what they are for. */
export function isControllerValues(values: Data | undefined, hint: string): boolean {
  const settings = entryOf(values, "settings");
  const keys = [settings, entryOf(settings, "aws"), entryOf(settings, "featureGates")].flatMap((map) =>
    isMap(map) ? Object.keys(map) : [],
  );
  const isNamed = /karpenter/i.test(hint) && !OTHER_PROVIDERS.test(hint);
  return keys.some((key) => OWN_SETTINGS.test(key) || (isNamed && key === "clusterName"));
}

/** For the chart itself, or for a chart that has it as a dependency. */
export function mayBeControllerValues(document: DataMap, path: string): boolean {
  return isControllerValues(document, path) || isControllerValues(entryOf(document, "karpenter"), "karpenter");
}

export const LOOSE_VALUES = "ValuesFile";

/** Marks a file for `chartsIn`, which alone can tell whether a release in another file takes it. */
export function looseValues(file: SourceFile): SourceResource {
  const object = { apiVersion: karpenterChart.apiVersion, kind: LOOSE_VALUES };
  return { object, file, locate: () => ({ line: 1, column: 1 }) };
}
