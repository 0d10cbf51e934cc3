// The labels, taints and requirements that a case's pools and pods share.
import type { InstanceType } from "../../../karpenter/scheduling/instance-types.ts";
import type { Random } from "../../differential/generate/random.ts";

export const aws = (name: string) => `karpenter.k8s.aws/${name}`;
export const [TYPE, ARCH] = ["node.kubernetes.io/instance-type", "kubernetes.io/arch"];
export const [ZONE, HOSTNAME] = ["topology.kubernetes.io/zone", "kubernetes.io/hostname"];
export const CAPACITY = "karpenter.sh/capacity-type";
export const ZONES = ["a", "b", "c", "d"].map((letter) => `us-east-1${letter}`);
export const idOf = (zone: string) => `use1-az${ZONES.indexOf(zone) + 1}`;

const NAMED = [
  TYPE,
  ARCH,
  ...["family", "category", "size", "gpu-name", "gpu-manufacturer", "cpu-manufacturer", "hypervisor"].map((name) =>
    aws(`instance-${name}`),
  ),
];
const NUMBERED = ["cpu", "memory", "generation", "gpu-count", "local-nvme"].map((name) => aws(`instance-${name}`));
export const CUSTOM = { team: ["a", "b", "c"], "example.com/tier": ["1", "2", "3"] };
export const TAINTS = [
  { key: "team", value: "a" },
  { key: "example.com/tier", value: "2" },
  { key: "nvidia.com/gpu", value: "true" },
  { key: "dedicated" },
];

export const EXTENDED = [
  ["hugepages-2Mi", "1Gi"],
  ["example.com/fuse", "1"],
  ["nvidia.com/gpu", "2"],
] as const;

export type Extended = (typeof EXTENDED)[number];
type Expression = { key: string; operator: string; values?: string[] };

/** What is settled before any object is made. */
export interface Scene {
  readonly random: Random;
  readonly types: readonly InstanceType[];
  readonly poolNames: readonly string[];
  readonly classNames: readonly string[];
}

export const some = <Item>(random: Random, items: readonly Item[], most: number) =>
  random.sample(items, 1 + random.below(most));

export const ofTypes = (types: Scene["types"], key: string) => [
  ...new Set(types.flatMap(({ labels }) => labels.get(key) || [])),
];

export const listed = (random: Random, key: string, values: readonly string[], most = 3): Expression =>
  values.length === 0 || random.percent(8)
    ? { key, operator: random.pick(["Exists", "Exists", "DoesNotExist"]) }
    : { key, operator: random.percent(78) ? "In" : "NotIn", values: some(random, values, most) };

const compared = (random: Random, key: string, values: readonly string[], operators: string[]): Expression =>
  random.percent(70)
    ? { key, operator: random.pick(operators), values: [random.pick([...values, "1"])] }
    : listed(random, key, values);

export function expression({ random, types }: Scene, most: number, operators = ["Gt", "Lt"]): Expression {
  const [named, numbered] = [random.pick(NAMED), random.pick(NUMBERED)];
  return random.weighted(
    [24, () => listed(random, named, ofTypes(types, named), most * 2)],
    [12, () => compared(random, numbered, ofTypes(types, numbered), operators)],
    [14, () => listed(random, ZONE, ZONES)],
    [14, () => listed(random, CAPACITY, ["spot", "on-demand", "spot", "on-demand", "reserved"], most)],
    [8, () => listed(random, "team", CUSTOM.team, most)],
    [4, () => compared(random, "example.com/tier", CUSTOM["example.com/tier"], operators)],
    [5, () => listed(random, "kubernetes.io/os", ["linux", "linux", "linux", "windows"], 1)],
    [2, () => listed(random, "beta.kubernetes.io/arch", ["amd64", "arm64"], 1)],
    [2, () => listed(random, "topology.k8s.aws/zone-id", ZONES.map(idOf))],
    [2, () => listed(random, aws("instance-tenancy"), ["default", "dedicated", "host"], 2)],
    [1, () => listed(random, aws("capacity-reservation-id"), ["cr-0", "cr-1"], 2)],
    [1, () => listed(random, "node.kubernetes.io/windows-build", ["10.0.17763", "10.0.20348"], 1)],
  );
}

export function ofPod(scene: Scene): Expression {
  const { random, poolNames, classNames } = scene;
  return random.weighted(
    [90, () => expression(scene, 2)],
    [8, () => listed(random, "karpenter.sh/nodepool", [...poolNames, "other"], 2)],
    [
      2,
      () =>
        random.pick([
          listed(random, aws("ec2nodeclass"), classNames),
          listed(random, "karpenter.sh/registered", ["true"]),
          listed(random, HOSTNAME, ["node"]),
        ]),
    ],
  );
}

export const asLabels = (expressions: Expression[]) =>
  Object.fromEntries(
    expressions.filter(({ operator }) => operator === "In").map(({ key, values }) => [key, values![0]]),
  );
