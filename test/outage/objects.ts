// A cluster's objects as its controllers leave them.
const NOW = Date.parse("2026-03-02T12:00:00Z");

export const ago = (minutes: number) => new Date(NOW - minutes * 60_000).toISOString().replace(".000", "");

export function condition(type: string, status: string, reason = type, message = "", minutes = 60) {
  return { type, status, reason, message, lastTransitionTime: ago(minutes) };
}

const READY = condition("Ready", "True");

export const lease = (renewTime = ago(0)) => ({
  apiVersion: "coordination.k8s.io/v1",
  kind: "Lease",
  metadata: { name: "karpenter-leader-election", namespace: "default" },
  spec: { renewTime },
});

export const nodeClass = (name: string, conditions = [READY], spec = {}) => ({
  apiVersion: "karpenter.k8s.aws/v1",
  kind: "EC2NodeClass",
  metadata: { name },
  spec: {
    role: "node",
    amiSelectorTerms: [{ alias: "al2023@v20250915" }],
    subnetSelectorTerms: [{ tags: { "karpenter.sh/discovery": "prod" } }],
    securityGroupSelectorTerms: [{ tags: { "karpenter.sh/discovery": "prod" } }],
    ...spec,
  },
  status: { conditions },
});

const classRef = (name: string) => ({ group: "karpenter.k8s.aws", kind: "EC2NodeClass", name });

export const pool = (name: string, { className = "default", limit = 1000, used = 8, conditions = [READY] } = {}) => ({
  apiVersion: "karpenter.sh/v1",
  kind: "NodePool",
  metadata: { name },
  spec: {
    limits: { cpu: limit },
    template: {
      metadata: { labels: { team: name } },
      spec: {
        nodeClassRef: classRef(className),
        requirements: [{ key: "karpenter.sh/capacity-type", operator: "In", values: ["on-demand"] }],
      },
    },
  },
  status: { resources: { cpu: String(used) }, conditions },
});

export const claim = (name: string, conditions: object[], { spec = {}, nodeName = "" } = {}) => ({
  apiVersion: "karpenter.sh/v1",
  kind: "NodeClaim",
  metadata: { name, labels: { "karpenter.sh/nodepool": name.replace(/-\w+$/, "") } },
  spec: { nodeClassRef: classRef("default"), ...spec },
  status: { nodeName, conditions },
});

export const node = (name: string, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Node",
  metadata: { name, labels: { "karpenter.sh/nodepool": "web" }, finalizers: ["karpenter.sh/termination"], ...metadata },
  status: { conditions: [READY] },
});

const containers = [{ name: "app", image: "app", resources: { requests: { cpu: "500m", memory: "1Gi" } } }];

export const runningPod = (name: string, nodeName: string) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace: "default", labels: { app: name } },
  spec: { nodeName, containers },
  status: { phase: "Running", conditions: [READY] },
});

export const pendingPod = (name: string, team: string, minutes = 60) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace: "default", generateName: name.replace(/\w+$/, "") || undefined },
  spec: { nodeSelector: { team }, containers },
  status: {
    phase: "Pending",
    conditions: [condition("PodScheduled", "False", "Unschedulable", "0/2 nodes are available", minutes)],
  },
});

export const podBudget = (app: string, disruptionsAllowed: number) => ({
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: { name: app, namespace: "default" },
  spec: { maxUnavailable: 1, selector: { matchLabels: { app } } },
  status: { disruptionsAllowed, currentHealthy: 2 + disruptionsAllowed, desiredHealthy: 2, expectedPods: 3 },
});

export const listOf = (...items: object[]) => JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 2);
