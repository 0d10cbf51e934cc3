import { stringify } from "yaml";

export const TYPE = "node.kubernetes.io/instance-type";
export const ARCH = "kubernetes.io/arch";
export const FAMILY = "karpenter.k8s.aws/instance-family";

export const isIn = (key: string, ...values: unknown[]) => ({ key, operator: "In", values });

export function pool(name: string, requirements: unknown[], { node = {}, spec = {} } = {}) {
  const nodeClassRef = { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: "default" };
  return {
    apiVersion: "karpenter.sh/v1",
    kind: "NodePool",
    metadata: { name },
    spec: { template: { spec: { nodeClassRef, requirements, ...node } }, ...spec },
  };
}

export function nodeClass(spec = {}, alias = "al2023@v20250915") {
  return {
    apiVersion: "karpenter.k8s.aws/v1",
    kind: "EC2NodeClass",
    metadata: { name: "default" },
    spec: { amiSelectorTerms: [{ alias }], ...spec },
  };
}

export function workload(name: string, requests = {}, spec = {}, kind = "Deployment") {
  const containers = [{ name: "app", image: "example.com/app:1", resources: { requests } }];
  return {
    apiVersion: "apps/v1",
    kind,
    metadata: { name, namespace: "apps" },
    spec: { template: { spec: { containers, ...spec } } },
  };
}

export const yaml = (...objects: unknown[]) =>
  objects.map((object) => stringify(object, { version: "1.1" })).join("---\n");
