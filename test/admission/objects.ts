// Small valid objects, and the rules of the pack that they can be made to break.
import type { KubeObject } from "../../cli/engines/engine.ts";

export const REMOVED_LABEL = "pod-selects-removed-label";
export const NO_USER_DATA = "custom-family-no-userdata";
export const RESERVED_TAINT = "unregistered-taint-in-nodepool";
/** The only warning among them. */
export const LATEST_IMAGE = "ami-alias-latest";

/** Applies a JSON merge patch. */
export function merged<Value>(value: Value, patch: unknown): Value {
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) return patch as Value;
  const result = new Map<string, unknown>(Object.entries(value ?? {}));
  for (const [key, part] of Object.entries(patch)) {
    if (part === null) result.delete(key);
    else result.set(key, merged(result.get(key), part));
  }
  return Object.fromEntries(result) as Value;
}

export const withMetadata = (object: KubeObject, metadata: object) => merged(object, { metadata });
export const ignoring = (object: KubeObject, list: string) =>
  withMetadata(object, { annotations: { "karplint/ignore": list } });

const discovered = [{ tags: { "karpenter.sh/discovery": "main" } }];

export const nodeClass: KubeObject = {
  apiVersion: "karpenter.k8s.aws/v1",
  kind: "EC2NodeClass",
  metadata: { name: "class" },
  spec: {
    amiFamily: "AL2023",
    amiSelectorTerms: [{ name: "amazon-eks-node-al2023-x86_64-standard-1.33-v20250915" }],
    role: "node",
    subnetSelectorTerms: discovered,
    securityGroupSelectorTerms: discovered,
  },
};
export const toCustomFamily = { spec: { amiFamily: "Custom" } };
export const badNodeClass = merged(nodeClass, toCustomFamily);
export const latestNodeClass = merged(nodeClass, { spec: { amiSelectorTerms: [{ alias: "al2023@latest" }] } });

export const nodePool: KubeObject = {
  apiVersion: "karpenter.sh/v1",
  kind: "NodePool",
  metadata: { name: "pool" },
  spec: {
    template: {
      spec: { nodeClassRef: { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: "class" }, requirements: [] },
    },
  },
};
export const toReservedTaint = {
  spec: { template: { spec: { startupTaints: [{ key: "karpenter.sh/unregistered", effect: "NoSchedule" }] } } },
};
export const badNodePool = merged(nodePool, toReservedTaint);

export const containers = (tag: string) => [{ name: "app", image: `example.com/app:${tag}` }];
export const removedSelector = { nodeSelector: { "karpenter.sh/provisioner-name": "general" } };

const labels = { app: "web" };
const namespaced = (apiVersion: string, kind: string, spec: object): KubeObject => ({
  apiVersion,
  kind,
  metadata: { name: "web", namespace: "default" },
  spec,
});
const badPodSpec = { containers: containers("1"), ...removedSelector };
const replicated = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: badPodSpec } };

export const badPod = namespaced("v1", "Pod", badPodSpec);
export const badDeployment = namespaced("apps/v1", "Deployment", replicated);
export const badReplicaSet = namespaced("apps/v1", "ReplicaSet", replicated);
export const badJob = namespaced("batch/v1", "Job", { template: { spec: { ...badPodSpec, restartPolicy: "Never" } } });
export const deployment = merged(badDeployment, { spec: { template: { spec: { nodeSelector: null } } } });

export function ownedBy(object: KubeObject, apiVersion: string, kind: string, controller = true): KubeObject {
  return withMetadata(object, { ownerReferences: [{ apiVersion, kind, name: "owner", uid: "1", controller }] });
}
