// The requirements that make Karpenter refuse a whole pool, or ignore a pod. One check serves both.
import type { Path } from "../problem.ts";
import { has, lacks, oncePerRelease, type Release } from "../releases/versions.ts";
import type { Constraint } from "./constraints.ts";
import * as labels from "./labels.ts";
import type { Pod } from "./pod.ts";
import type { Pool } from "./pool.ts";
import { isEmpty, requirementsOf } from "./requirements.ts";

export interface Refusal {
  readonly reason: string;
  readonly path?: Path;
}

/** Whether Karpenter or its provider works out the label for a node, so that a pool need not define it. */
export type KnowsLabel = (key: string) => boolean;

const testsIn = oncePerRelease(() => new Map<string, KnowsLabel>());

/** The same function for pools of one sort, so that what is asked of one need not be asked of the next. */
export function labelsKnownTo(pool: Pool, release: Release): KnowsLabel {
  const [tests, sort] = [testsIn(release), `${pool.provider} ${pool.isProvisioner}`];
  if (!tests.has(sort)) tests.set(sort, labelTest(pool, release));
  return tests.get(sort) as KnowsLabel;
}

function labelTest({ provider, isProvisioner }: Pool, release: Release): KnowsLabel {
  const known = new Set([
    ...labels.KUBERNETES_LABELS,
    ...labels.KARPENTER_LABELS,
    ...(isProvisioner ? [labels.PROVISIONER_LABEL] : []),
    ...(has(release, "gpuPresentLabel") ? [labels.GPU_PRESENT_LABEL] : []),
    ...(provider === "aws" ? labels.awsLabelsOf(release) : labels.AWS_LABELS),
    labels.ZONE_ID,
  ]);
  known.delete(labels.NODE_CLASS_LABEL);
  // The source of the other providers is not followed.
  const others = {
    aws: undefined,
    "auto-mode": /^eks\.amazonaws\.com\/(?!nodegroup$)|^topology\./,
    other: /^(?:karpenter\.(?!sh\/)[^/]+|topology\.[^/]+|kubernetes\.azure\.com)\//,
  }[provider];
  return (key) => known.has(key) || (others?.test(key) ?? false);
}

function isReserved(key: string, release: Release): boolean {
  const isUnder = (domain: string): boolean =>
    `.${key.split("/", 1).join()}`.endsWith(`.${domain}`) && key.includes("/");
  if (key === labels.HOSTNAME || isUnder("karpenter.sh") || isUnder(labels.AWS_LABEL_DOMAIN)) return true;
  const isOfKubernetes = isUnder("kubernetes.io") || isUnder("k8s.io");
  return isOfKubernetes && lacks(release, "kubernetesDomainsOpen") && !labels.OPEN_DOMAINS.some(isUnder);
}

const LABEL_VALUE = /^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i;

function faultOf(constraint: Constraint, knows: KnowsLabel, release: Release): string | undefined {
  const { key, operator, values, minValues = 1 } = constraint;
  if (!knows(key) && isReserved(key, release)) return `the label ${key} is reserved`;
  const malformed = values.find((value) => !LABEL_VALUE.test(value));
  if (malformed !== undefined) return `${malformed} is not a valid label value`;
  const real = key === labels.CAPACITY_TYPE_LABEL ? labels.CAPACITY_TYPES : key === labels.TENANCY && labels.TENANCIES;
  if (!real || operator !== "In" || lacks(release, "wellKnownValuesChecked")) return undefined;
  const isShort = values.filter((value) => real.includes(value)).length < minValues;
  return isShort ? `${constraint.text} has too few of the values ${real.join(", ")}` : undefined;
}

function firstFault(constraints: readonly Constraint[], knows: KnowsLabel, release: Release): Refusal | undefined {
  for (const constraint of constraints) {
    const reason = faultOf(constraint, knows, release);
    if (reason) return { reason, path: constraint.path };
  }
  return undefined;
}

export function whyPoolIsRefused(pool: Pool, knows: KnowsLabel, release: Release): Refusal | undefined {
  const taints = [...pool.taints, ...pool.startupTaints].map(({ key, effect }) => `${key}:${effect}`);
  const repeated = taints.find((taint, index) => taints.indexOf(taint) !== index);
  if (repeated) return { reason: `it has the taint ${repeated} twice` };
  return firstFault(pool.constraints, (key) => key !== labels.NODE_POOL_LABEL && knows(key), release);
}

export function whyPodIsIgnored(pod: Pod, knows: KnowsLabel, release: Release): Refusal | undefined {
  const { selector, terms, preferences, fieldsPath } = pod;
  if (fieldsPath) return { reason: "they select nodes with matchFields", path: fieldsPath };
  // Karpenter looks for this in what it would try first, the heaviest preference included.
  const first = [selector, terms[0] ?? [], preferences[0] ?? []].flat();
  const onPool = first.filter(({ key }) => key === labels.NODE_POOL_LABEL);
  if ([...requirementsOf(onPool).values()].some(isEmpty)) {
    return { reason: "they ask for a node of no NodePool", path: onPool[0]?.path };
  }
  const checked = [selector, ...terms, ...(lacks(release, "preferencesUnchecked") ? preferences : [])];
  return firstFault(checked.flat(), knows, release);
}
