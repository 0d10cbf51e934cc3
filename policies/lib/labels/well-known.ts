// The labels of Karpenter's own domains that a pool may require or set. The CRD refuses any other key there.
import type { Cluster } from "../../../codegen/dsl/index.ts";

export const NODE_POOL_LABEL = "karpenter.sh/nodepool";
export const CAPACITY_TYPE_LABEL = "karpenter.sh/capacity-type";

/** Pods may select on both. A pool may not name `karpenter.sh/nodepool`. */
export const KARPENTER_LABELS: readonly string[] = [CAPACITY_TYPE_LABEL, NODE_POOL_LABEL];

export const AWS_LABEL_DOMAIN = "karpenter.k8s.aws";

/** The names under `karpenter.k8s.aws/`, by the first release whose NodePool CRD takes them. */
const AWS_NAMES_SINCE: Readonly<Record<string, readonly string[]>> = {
  "0.0.0": [
    "instance-accelerator-count",
    "instance-accelerator-manufacturer",
    "instance-accelerator-name",
    "instance-category",
    "instance-cpu",
    "instance-encryption-in-transit-supported",
    "instance-family",
    "instance-generation",
    "instance-gpu-count",
    "instance-gpu-manufacturer",
    "instance-gpu-memory",
    "instance-gpu-name",
    "instance-hypervisor",
    "instance-local-nvme",
    "instance-memory",
    "instance-network-bandwidth",
    "instance-size",
  ],
  "0.36.0": ["instance-cpu-manufacturer"],
  "0.37.0": ["instance-ebs-bandwidth"],
  "1.1.0": ["ec2nodeclass", "instance-cpu-sustained-clock-speed-mhz"],
  "1.3.0": ["capacity-reservation-id"],
  "1.6.0": ["capacity-reservation-type"],
  "1.7.0": ["instance-capability-flex"],
  "1.9.0": ["instance-tenancy"],
  "1.10.0": ["capacity-reservation-interruptible"],
  "1.11.0": ["placement-group-id", "placement-group-partition"],
};

/** Each key of the AWS provider, with the first release that takes it. */
export const AWS_LABELS_SINCE: ReadonlyMap<string, string> = new Map(
  Object.entries(AWS_NAMES_SINCE).flatMap(([version, names]) =>
    names.map((name) => [`${AWS_LABEL_DOMAIN}/${name}`, version] as const),
  ),
);

/** The keys of every release. */
export const AWS_LABELS: readonly string[] = [...AWS_LABELS_SINCE.keys()];

/** The keys that the target release takes, or all of them when it is not known. */
export function awsLabelsOf(cluster: Cluster): string[] {
  return AWS_LABELS.filter((key) => !cluster.runs("karpenter", `<${AWS_LABELS_SINCE.get(key)}`));
}

/** Kubernetes' own labels, which Karpenter works out for a node before it launches one. */
export const KUBERNETES_LABELS: readonly string[] = [
  "kubernetes.io/arch",
  "kubernetes.io/os",
  "node.kubernetes.io/instance-type",
  "node.kubernetes.io/windows-build",
  "topology.kubernetes.io/region",
  "topology.kubernetes.io/zone",
];

/** Older spellings of those, which Karpenter reads as the current ones. */
export const KUBERNETES_BETA_LABELS: readonly string[] = [
  "beta.kubernetes.io/arch",
  "beta.kubernetes.io/instance-type",
  "beta.kubernetes.io/os",
  "failure-domain.beta.kubernetes.io/region",
  "failure-domain.beta.kubernetes.io/zone",
];
