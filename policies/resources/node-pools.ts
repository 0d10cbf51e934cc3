import { kind, model } from "../../codegen/dsl/index.ts";
import { header, kubeletFields, taints } from "./common.ts";

const { string, integer, boolean, intOrString, list, map, object } = model;

const requirements = list(object({ key: string(), operator: string(), values: list(string()), minValues: integer() }));
const templateMetadata = object({ labels: map(string()), annotations: map(string()) });
const budgets = list(
  object({ nodes: string({ default: "10%" }), schedule: string(), duration: string(), reasons: list(string()) }),
  { default: [{ nodes: "10%" }] },
);
const oldReference = object({ apiVersion: string(), kind: string(), name: string() });

export const nodePoolV1 = kind({
  apiVersion: "karpenter.sh/v1",
  kind: "NodePool",
  plural: "nodepools",
  namespaced: false,
  model: object({
    ...header,
    spec: object({
      template: object({
        metadata: templateMetadata,
        spec: object({
          nodeClassRef: object({ group: string(), kind: string(), name: string() }),
          requirements,
          taints,
          startupTaints: taints,
          expireAfter: string({ default: "720h" }),
          terminationGracePeriod: string(),
        }),
      }),
      disruption: object(
        { consolidationPolicy: string({ default: "WhenEmptyOrUnderutilized" }), consolidateAfter: string(), budgets },
        { default: { consolidateAfter: "0s" } },
      ),
      limits: map(intOrString()),
      replicas: integer(),
      weight: integer(),
    }),
  }),
});

export const nodePoolV1beta1 = kind({
  apiVersion: "karpenter.sh/v1beta1",
  kind: "NodePool",
  plural: "nodepools",
  namespaced: false,
  model: object({
    ...header,
    spec: object({
      template: object({
        metadata: templateMetadata,
        spec: object({
          nodeClassRef: oldReference,
          requirements,
          taints,
          startupTaints: taints,
          kubelet: object(kubeletFields),
        }),
      }),
      disruption: object({
        consolidationPolicy: string({ default: "WhenUnderutilized" }),
        consolidateAfter: string(),
        expireAfter: string({ default: "720h" }),
        budgets,
      }),
      limits: map(intOrString()),
      weight: integer(),
    }),
  }),
});

export const provisioner = kind({
  apiVersion: "karpenter.sh/v1alpha5",
  kind: "Provisioner",
  plural: "provisioners",
  namespaced: false,
  model: object({
    ...header,
    spec: object({
      providerRef: oldReference,
      provider: object({}),
      labels: map(string()),
      annotations: map(string()),
      requirements,
      taints,
      startupTaints: taints,
      kubeletConfiguration: object({ ...kubeletFields, containerRuntime: string() }),
      consolidation: object({ enabled: boolean() }),
      ttlSecondsAfterEmpty: integer(),
      ttlSecondsUntilExpired: integer(),
      limits: object({ resources: map(intOrString()) }),
      weight: integer(),
    }),
  }),
});
