// All that Karpenter puts into a node's user data, gathered from the node class, the pool and the cluster.
import { has, type Release } from "../../releases/versions.ts";
import type { Family } from "../../scheduling/allocatable.ts";
import { CAPACITY_TYPE_LABEL } from "../../scheduling/labels.ts";
import { WHOLE_QUANTITY } from "../../validation/expressions.ts";
import { domainOf, isKubernetesLabel } from "../kubelet/labels.ts";
import { UNREGISTERED_TAINT, type Taint } from "../kubelet/taints.ts";
import { unknown } from "../masked.ts";
import { isRecord, type Values } from "../shapes.ts";

export interface ClassSettings {
  /** None for user data outside Karpenter. That reaches the node as it is, as under Custom. */
  readonly family?: Family;
  readonly userData: string;
  readonly kubelet: Values;
  readonly usesRaid0?: boolean;
  /** As an alias or an image's name gives it, such as `v1.47.0` or `latest`. */
  readonly imageVersion?: string;
}

export interface PoolSettings {
  /** Those of its template, and those that Karpenter adds to name the pool and the node class. */
  readonly labels: Readonly<Record<string, string>>;
  /** Its taints, then its startup taints. */
  readonly taints: readonly Taint[];
}

/** What only the cluster and the instance type can tell. */
export const STAND_INS = {
  name: unknown("CLUSTER_NAME"),
  endpoint: unknown("CLUSTER_ENDPOINT"),
  certificate: unknown("CLUSTER_CERTIFICATE"),
  cidr: unknown("CLUSTER_CIDR"),
  dns: unknown("CLUSTER_DNS"),
  capacityType: unknown("CAPACITY_TYPE"),
  maxPods: unknown("MAX_PODS") as string | number,
};

export type ClusterFacts = typeof STAND_INS;

export interface Launch extends ClassSettings, PoolSettings {
  readonly cluster: ClusterFacts;
  readonly release: Release;
}

export const SKIP_TAINT_SYNC = "karpenter.sh/do-not-sync-taints";

/** An expression is worked out for each instance type. */
function withReservations(kubelet: Values, name: string): Values {
  const reserved = kubelet[name];
  if (!isRecord(reserved)) return {};
  const entries = Object.entries(reserved).map(([key, value]) => [
    key,
    WHOLE_QUANTITY.test(String(value)) ? value : unknown(key),
  ]);
  return { [name]: Object.fromEntries(entries) };
}

/** The controller sets the labels that a kubelet may not. */
function isLeftToController(domain: string, release: Release): boolean {
  if (has(release, "kubernetesDomainsOpen")) return isKubernetesLabel(domain);
  return /(?:node-restriction\.kubernetes|kops\.k8s)\.io$/.test(domain);
}

export function launchOf(nodeClass: ClassSettings, pool: PoolSettings, release: Release, cluster = STAND_INS): Launch {
  const { kubelet } = nodeClass;
  const isUnregistered = ({ key, effect }: Taint): boolean => key === UNREGISTERED_TAINT && effect === "NoExecute";
  const addsTaint = has(release, "v1Api") && !pool.taints.some(isUnregistered);
  const labels = Object.entries({
    ...pool.labels,
    [CAPACITY_TYPE_LABEL]: cluster.capacityType,
    ...(has(release, "taintSyncSkipped") && { [SKIP_TAINT_SYNC]: "true" }),
  });
  return {
    ...nodeClass,
    cluster,
    release,
    labels: Object.fromEntries(labels.filter(([key]) => !isLeftToController(domainOf(key), release))),
    taints: [...pool.taints, ...(addsTaint ? [{ key: UNREGISTERED_TAINT, effect: "NoExecute" }] : [])],
    kubelet: {
      ...kubelet,
      ...withReservations(kubelet, "kubeReserved"),
      ...withReservations(kubelet, "systemReserved"),
      maxPods: typeof kubelet.maxPods === "number" ? kubelet.maxPods : cluster.maxPods,
      clusterDNS: Array.isArray(kubelet.clusterDNS) && kubelet.clusterDNS[0] ? kubelet.clusterDNS : [cluster.dns],
    },
  };
}

export function firstDnsAddress({ kubelet }: Launch): string {
  return String([kubelet.clusterDNS].flat()[0]);
}
