import { model } from "../../codegen/dsl/index.ts";

const { string, integer, boolean, intOrString, list, map, object } = model;

export const metadata = object({
  name: string(),
  namespace: string(),
  labels: map(string()),
  annotations: map(string()),
  ownerReferences: list(object({ apiVersion: string(), kind: string(), name: string(), controller: boolean() })),
});

/** The fields that every resource starts with. */
export const header = { apiVersion: string(), kind: string(), metadata };

export const taints = list(object({ key: string(), value: string(), effect: string() }));

export const kubeletFields = {
  clusterDNS: list(string()),
  cpuCFSQuota: boolean(),
  evictionHard: map(string()),
  evictionMaxPodGracePeriod: integer(),
  evictionSoft: map(string()),
  evictionSoftGracePeriod: map(string()),
  imageGCHighThresholdPercent: integer(),
  imageGCLowThresholdPercent: integer(),
  kubeReserved: map(intOrString()),
  maxPods: integer(),
  podsPerCore: integer(),
  systemReserved: map(intOrString()),
};
