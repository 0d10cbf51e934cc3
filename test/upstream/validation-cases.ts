// Seeded pools and node classes for Karpenter's runtime validation. About half have something that it refuses.
import { AWS_LABELS } from "../../karpenter/scheduling/labels.ts";
import { KUBELET_SETTINGS } from "../../karpenter/user-data/kubelet/settings.ts";
import type { Shape } from "../../karpenter/user-data/shapes.ts";
import type { Random } from "../differential/generate/random.ts";

/** Mostly one of the first choices. */
const mostly = <Item>(random: Random, usual: readonly Item[], odd: readonly Item[], chance = 8): Item =>
  random.pick(random.percent(chance) ? odd : usual);

const entries = (random: Random, least: number, most: number, make: () => [string, unknown]) =>
  Object.fromEntries(random.several(least, most, make));

const LONGEST = "a".repeat(63);
const KEYS = ["team", "example.com/team", "a_b.c-d", `example.com/${LONGEST}`, "node-role.kubernetes.io/edge"];
const ODD_KEYS = [
  ...["my team", "-team", "a/b/c", "Example.com/team", "/team", `${LONGEST}a`, `example.com/${LONGEST}a`],
  ...["karpenter.sh/nodepool", "karpenter.sh/team", "eu.karpenter.sh/team", "karpenter.k8s.aws/instance-colour"],
  ...["kubernetes.io/hostname", `${`${LONGEST}.`.repeat(4)}com/team`],
];
const VALUES = ["shop", "Shop_2", "1.5", LONGEST];
const ODD_VALUES = ["", "a b", "a,b", "m5.*", "-a", "a/b", "é", `${LONGEST}a`];

function requirement(random: Random) {
  const listing = (key: string, usual: string[], odd: string[], chance?: number) => {
    const values = [...new Set(random.several(random.percent(3) ? 0 : 1, 3, () => mostly(random, usual, odd, chance)))];
    const minValues = random.percent(15) ? 1 + random.below(2) : undefined;
    return { key, operator: mostly(random, ["In", "In", "NotIn"], ["in", "Equals"], 2), values, minValues };
  };
  return random.weighted<object>(
    [4, () => listing(mostly(random, KEYS, ODD_KEYS), VALUES, ODD_VALUES, 4)],
    [2, () => listing("karpenter.sh/capacity-type", ["spot", "on-demand", "reserved"], ["Spot", "ondemand"], 15)],
    [1, () => listing("karpenter.k8s.aws/instance-tenancy", ["default", "dedicated"], ["host", "shared"], 25)],
    [2, () => ({ key: random.pick(AWS_LABELS), operator: "Exists" })],
    [
      2,
      () => ({
        key: "example.com/rank",
        operator: random.pick(["Gt", "Lt", "Gte", "Lte"]),
        values: mostly(random, [["4"], ["0"], ["007"]], [[], ["1", "2"], ["-1"], ["+4"], ["4Gi"], ["1.5"]], 15),
      }),
    ],
  );
}

export function randomPool(random: Random) {
  const taint = () => ({
    key: mostly(random, KEYS, ODD_KEYS, 5),
    value: random.percent(50) ? undefined : mostly(random, VALUES, ODD_VALUES.slice(1), 5),
    effect: mostly(random, ["NoSchedule", "NoExecute", "PreferNoSchedule"], ["noSchedule"], 2),
  });
  const label = (): [string, string] => [mostly(random, KEYS, ODD_KEYS), mostly(random, VALUES, ODD_VALUES, 5)];
  const spec = {
    nodeClassRef: { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: "default" },
    requirements: random.several(0, 3, () => requirement(random)),
    taints: random.several(0, 2, taint),
    startupTaints: random.several(0, 2, taint),
  };
  return {
    apiVersion: "karpenter.sh/v1",
    kind: "NodePool",
    metadata: { name: "default" },
    spec: { template: { metadata: { labels: entries(random, 0, 2, label) }, spec } },
  };
}

const INTEGERS = ["vcpus", "memory_mib", "default_enis", "ips_per_eni", "max_pods", "8", "110", "int(1.5)"];
const ODD_TERMS = ["0.5", ".5", "1e3", "cpus", "instance_type", "true", "'m5'", "ceil(1.5)", "min(1)", "math.abs(1)"];
const TESTS = ["vcpus > 4", "instance_type.startsWith('m')", '!(instance_type == "a") && vcpus <= 8'];
const ODD_TESTS = ["vcpus", "vcpus > 0.5", "vcpus = 4", "vcpus.contains('1')", "instance_type.endsWith(1)"];

/** Of the CEL that the checker does not follow: sound, and not. */
export const RARE_CEL = ["[8, 16][0]", "size(instance_type)", "0x10", "--4", "[8, 16]", "size(vcpus)", "4u"];

function expression(random: Random, depth = 2): string {
  if (depth === 0) return mostly(random, INTEGERS, ODD_TERMS, 6);
  const inner = () => expression(random, random.below(depth));
  return random.weighted(
    [5, () => `${inner()} ${random.pick(["+", "-", "*", "/", "%"])} ${inner()}`],
    [3, () => `${random.pick(["min", "max"])}(${inner()}, ${inner()})`],
    [1, () => `(double(${inner()}) ${random.pick(["*", "/", "%"])} 0.25)`],
    [1, () => `(${mostly(random, TESTS, ODD_TESTS, 20)} ? ${inner()} : ${inner()})`],
    [1, () => `(-${expression(random, 0)})`],
  );
}

function writtenExpression(random: Random): string {
  if (random.percent(3)) return random.pick(RARE_CEL);
  const text = expression(random);
  const at = random.below(text.length);
  const slip = random.pick(["", "", "(", ")", ",", " ", ".", "?", "1", "e"]);
  return random.percent(12) ? text.slice(0, at) + slip + text.slice(at + random.below(2)) : text;
}

const AMOUNTS = ["100m", "1Gi", "0", "1.5", "+2", "1e3", "500k", ".5", "2."];
const ODD_AMOUNTS = ["", "-1", "-0", "1GB", "1K", "1gi", "1 Gi", "Mi", "+", ".", "1e", "1E", "1e1.5", "1,5", "10%"];
const PERCENTAGES = ["5%", "100%", "0%", "7.125%"];
const ODD_PERCENTAGES = ["101%", "-5%", "%", "5 %", "+5%", "005%", ".5%", "100.01%", "-0%", "1e1%"];
const DURATIONS = ["30s", "1m30s", "0", "1.5h", "100ms"];
const ODD_DURATIONS = ["30", "1d", "", "-5s", "5 s"];
const SIGNALS = ["memory.available", "nodefs.available", "imagefs.inodesFree", "pid.available"];
const ODD_SIGNALS = ["memory", "containerfs.available"];
const WRONG_VALUES = ["yes", 1.5, 7, true, ["a"], { a: "b" }];

/** Beyond 32 bits, which only some settings hold. */
export const HUGE = 2 ** 40;

function valueOf(random: Random, shape: Shape): unknown {
  if (shape === "anything") return "1Gi";
  if (random.percent(4)) return random.pick(WRONG_VALUES);
  if (typeof shape === "string") {
    const usual = { string: ["a"], integer: [0, 5, 50], number: [0.5, 1], boolean: [true, false], duration: DURATIONS };
    const odd = { ...usual, integer: [-1, 101, HUGE], duration: ODD_DURATIONS };
    return mostly<unknown>(random, usual[shape], odd[shape]);
  }
  if ("listOf" in shape) return random.several(0, 2, () => valueOf(random, shape.listOf));
  if ("mapOf" in shape) return entries(random, 0, 2, () => [random.pick(SIGNALS), valueOf(random, shape.mapOf)]);
  const fields = Object.entries(shape.fields).filter(() => random.percent(60));
  const stray = !shape.open && random.percent(5) ? { colour: "red" } : {};
  return { ...Object.fromEntries(fields.map(([name, field]) => [name, valueOf(random, field)])), ...stray };
}

function settings(random: Random): object {
  const signal = () => mostly(random, SIGNALS, ODD_SIGNALS, 3);
  const threshold = () => mostly(random, [...AMOUNTS, ...PERCENTAGES], [...ODD_AMOUNTS, ...ODD_PERCENTAGES], 15);
  const reservation = (): [string, unknown] => [
    mostly(random, ["cpu", "memory", "ephemeral-storage", "pid"], ["gpu", "pods"], 3),
    random.percent(40) ? writtenExpression(random) : mostly<unknown>(random, AMOUNTS, [...ODD_AMOUNTS, 1], 15),
  ];
  const ofTable = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, valueOf(random, KUBELET_SETTINGS[name]!)]));
  const softly = (name: string) => ({
    evictionSoft: { [name]: threshold() },
    evictionSoftGracePeriod: { [random.percent(10) ? signal() : name]: mostly(random, DURATIONS, ODD_DURATIONS, 15) },
  });
  return random.weighted<object>(
    [
      4,
      () => ({
        maxPods: random.percent(70) ? writtenExpression(random) : mostly<unknown>(random, [58, "58"], [-1, 1.5, ""]),
      }),
    ],
    [4, () => ({ [random.pick(["kubeReserved", "systemReserved"])]: entries(random, 1, 2, reservation) })],
    [2, () => ({ [random.pick(["evictionHard", "evictionMinimumReclaim"])]: { [signal()]: threshold() } })],
    [2, () => softly(signal())],
    [1, () => ofTable("imageGCHighThresholdPercent", "imageGCLowThresholdPercent")],
    [2, () => ofTable(random.pick(["podsPerCore", "clusterDNS", "evictionMaxPodGracePeriod", "cpuCFSQuota"]))],
    [5, () => ofTable(random.pick(Object.keys(KUBELET_SETTINGS)))],
    [1, () => (random.percent(50) ? {} : { [random.pick(["maxpods", "registryPullQps", "turbo", "kind"])]: 1 })],
  );
}

export function randomNodeClass(random: Random) {
  const family = random.pick(["AL2023", "AL2023", "AL2023", "AL2", "Bottlerocket", "Windows2022", "Custom"]);
  const image =
    family === "Custom" || random.percent(30)
      ? { amiFamily: family, amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }] }
      : { amiSelectorTerms: [{ alias: `${family.toLowerCase()}@latest` }] };
  const sharing = mostly(
    random,
    ["disabled", "memory", "unlimited", "4", "", "+2"],
    ["0", "true", "Memory", "1.5"],
    30,
  );
  const annotations = random.percent(10) ? { "karpenter.k8s.aws/nvidia-consumable-capacity": sharing } : {};
  const terms = [{ tags: { team: "shop" } }];
  return {
    apiVersion: "karpenter.k8s.aws/v1",
    kind: "EC2NodeClass",
    metadata: { name: "default", annotations },
    spec: {
      ...image,
      role: "node",
      subnetSelectorTerms: terms,
      securityGroupSelectorTerms: terms,
      kubelet: Object.assign({}, ...random.several(1, 2, () => settings(random))),
    },
  };
}
