// The labels that Karpenter knows. In its own domains, the CRD refuses any other key.
import { LINES } from "../releases/table.ts";
import { lineName, type Release } from "../releases/versions.ts";

export const TYPE = "node.kubernetes.io/instance-type";
export const ARCH = "kubernetes.io/arch";
export const OS = "kubernetes.io/os";
export const WINDOWS_BUILD = "node.kubernetes.io/windows-build";
export const HOSTNAME = "kubernetes.io/hostname";
export const REGION = "topology.kubernetes.io/region";
export const ZONE = "topology.kubernetes.io/zone";
export const ZONE_ID = "topology.k8s.aws/zone-id";
export const PROVISIONER_LABEL = "karpenter.sh/provisioner-name";
export const NODE_POOL_LABEL = "karpenter.sh/nodepool";
/** By convention, users put it on the nodes that Karpenter itself runs on. */
export const CONTROLLER_LABEL = "karpenter.sh/controller";
export const CAPACITY_TYPE_LABEL = "karpenter.sh/capacity-type";
export const CAPACITY_TYPES: readonly string[] = ["spot", "on-demand", "reserved"];

/** Pods may select on both. A pool may not name `karpenter.sh/nodepool`. */
export const KARPENTER_LABELS: readonly string[] = [CAPACITY_TYPE_LABEL, NODE_POOL_LABEL];

/** Well known from 1.16 on, and before that a label like any other. The table of instance types lacks it. */
export const GPU_PRESENT_LABEL = "nvidia.com/gpu.present";

export const AWS_LABEL_DOMAIN = "karpenter.k8s.aws";
export const AUTO_MODE_GROUP = "eks.amazonaws.com";

/** Karpenter puts it on nodes. The CRD lets a pool name it, but the controller lets neither a pool nor a pod. */
export const NODE_CLASS_LABEL = `${AWS_LABEL_DOMAIN}/ec2nodeclass`;

export const label = (name: string): string => `${AWS_LABEL_DOMAIN}/instance-${name}`;
export const FAMILY = label("family");
export const TENANCY = label("tenancy");
export const TENANCIES: readonly string[] = ["default", "dedicated"];

/** Kubernetes, EKS or eksctl puts these on nodes of every origin. */
export const PLATFORM_LABEL = /^([^/]+\.)?(kubernetes\.io|k8s\.io|amazonaws\.com|aws\.com|eksctl\.io)\/|^topology\./;

/** Under `kubernetes.io` and `k8s.io`, these domains were always open to users. */
export const OPEN_DOMAINS: readonly string[] = ["node.kubernetes.io", "node-restriction.kubernetes.io", "kops.k8s.io"];

/** The names under `karpenter.k8s.aws/` that the first NodePool CRD took. The table of releases has the later ones. */
const FIRST_AWS_NAMES = [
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
];

/** Each key of the AWS provider, with the first release that takes it. */
export const AWS_LABELS_SINCE: ReadonlyMap<string, string> = new Map([
  ...FIRST_AWS_NAMES.map((name) => [`${AWS_LABEL_DOMAIN}/${name}`, "0.0.0"] as const),
  ...LINES.flatMap((line) =>
    (line.labels ?? []).map((name) => [`${AWS_LABEL_DOMAIN}/${name}`, `${lineName(line)}.0`] as const),
  ),
]);

/** The keys of every release. */
export const AWS_LABELS: readonly string[] = [...AWS_LABELS_SINCE.keys()];

/** The keys that the target release takes, or all of them when it is not known. */
export function awsLabelsOf(release: Release): string[] {
  return AWS_LABELS.filter((key) => !release.runs("karpenter", `<${AWS_LABELS_SINCE.get(key)}`));
}

/** Kubernetes' own labels, which Karpenter works out for a node before it launches one. */
export const KUBERNETES_LABELS: readonly string[] = [ARCH, OS, TYPE, WINDOWS_BUILD, REGION, ZONE];

/** Other spellings of those, which Karpenter reads as the current ones. */
export const LABEL_ALIASES: Readonly<Record<string, string>> = {
  "beta.kubernetes.io/arch": ARCH,
  "beta.kubernetes.io/os": OS,
  "beta.kubernetes.io/instance-type": TYPE,
  "failure-domain.beta.kubernetes.io/region": REGION,
  "failure-domain.beta.kubernetes.io/zone": ZONE,
  "topology.ebs.csi.aws.com/zone": ZONE,
};

const ALIASES = Object.keys(LABEL_ALIASES);
export const KUBERNETES_BETA_LABELS = ALIASES.filter((alias) => alias.includes("beta.")).sort();

const spellingsOf = (key: string): string[] => [key, ...ALIASES.filter((alias) => LABEL_ALIASES[alias] === key)];
export const INSTANCE_TYPE_KEYS = spellingsOf(TYPE);
export const ARCH_KEYS = spellingsOf(ARCH);
export const OS_KEYS = spellingsOf(OS);
export const ZONE_KEYS = spellingsOf(ZONE);

interface NamePart {
  readonly label: "family" | "size" | "category" | "generation";
  /** What comes before it in the name of a type or a family, and the characters that it is made of. */
  readonly before: RegExp;
  readonly characters: RegExp;
}

/** `inf2.xlarge` is of the category `inf`, and `u-6tb1.metal` of the generation 1. */
export const NAME_PARTS: readonly NamePart[] = [
  { label: "family", before: /^/, characters: /[^.]/ },
  { label: "size", before: /^[^.]*\./, characters: /[^.]/ },
  { label: "category", before: /^/, characters: /[a-z]/ },
  { label: "generation", before: /^[a-z]+(?:-[0-9]+tb)?/, characters: /[0-9]/ },
];

export function partOf(name: string, { before, characters }: NamePart): string | undefined {
  return new RegExp(`${before.source}(${characters.source}+)`).exec(name)?.[1];
}
