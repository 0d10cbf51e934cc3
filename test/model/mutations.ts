// Ways to break a valid object. They know nothing of the model: whether a result is valid is for a server to say.
import fc from "fast-check";
import { words } from "../text.ts";
import { pathsIn, samples, valueAt, withValue, type Loose, type Path } from "./support.ts";

export interface Mutation {
  readonly label: string;
  readonly path: Path;
  readonly value: unknown;
}

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

const ANY_VALUE = [undefined, null, "", "text", "7", 7, 0, -1, 1.5, true, [], ["text"], {}, { extra: "text" }];

const LABEL_KEYS = words(`
  karpenter.sh/nodepool karpenter.sh/capacity-type karpenter.sh/other sub.karpenter.sh/a karpenter.sh kubernetes.io/hostname
  kubernetes.io/arch kubernetes.io/role app.kubernetes.io/name node.kubernetes.io/a node-restriction.kubernetes.io/a k8s.io/a
  kops.k8s.io/a beta.kubernetes.io/os a/karpenter.sh Example.com/a a/b/c -a a=b ${"a".repeat(64)} ${"a".repeat(317)}
`).concat(
  words(`
    other instance-cpu ec2nodeclass instance-cpu-manufacturer instance-ebs-bandwidth capacity-reservation-id instance-tenancy
    capacity-reservation-type instance-capability-flex capacity-reservation-interruptible placement-group-id
  `).map((name) => `karpenter.k8s.aws/${name}`),
);
const DURATIONS = words("Never never 30d 1h30m 1h30 0s 0 500ms 1.5h -1h xNever 90m0s 10s 1m1h");
const QUANTITIES = [...words("1 1Gi 1GB 1gi 500m -1 +1 .5 1. 1e3 1k 1K 5% 100% 101% 5.125%"), 2];
const SIGNALS = words("nodefs.available pid.available memory.free");
const RESOURCES = words("pid ephemeral-storage storage");

/** By the name of the field: values at the edges of what it takes. */
const EDGE_VALUES: Record<string, unknown[]> = {
  alias: words(`
    al2@latest bottlerocket@v1.20.0 windows2019@latest windows2022@latest windows2025@latest windows2022@v1 windows2022@latest@x
    ubuntu@latest AL2023@latest al2023 al2023@ @latest al-2@latest al2023@${"1".repeat(24)}
  `),
  amiFamily: words("AL2 AL2023 al2023 Bottlerocket Custom Ubuntu Windows2019 Windows2022 Windows2025"),
  consolidationPolicy: words("WhenEmpty WhenUnderutilized WhenEmptyOrUnderutilized Balanced"),
  consolidateAfter: DURATIONS,
  duration: DURATIONS,
  expireAfter: DURATIONS,
  terminationGracePeriod: DURATIONS,
  cpu: QUANTITIES,
  memory: QUANTITIES,
  "memory.available": QUANTITIES,
  effect: words("PreferNoSchedule NO_SCHEDULE noschedule"),
  group: words("karpenter.k8s.aws/v1 eks.amazonaws.com"),
  httpTokens: ["optional"],
  id: words("ami-1 x-ami-1-x AMI-1 subnet-1 sg-1 cr-1 cr-1- pg-1 xpg-1"),
  interfaceType: words("interface efa-only efa"),
  key: LABEL_KEYS,
  name: ["Upper", "a_b", "a.b-c", "a".repeat(254)],
  nodes: words("0 5 100% 101% 1.5% 05% -1 1000"),
  operator: words("In NotIn Exists DoesNotExist Gt Lt Gte Lte in Equals"),
  ownerID: ["11112222333", "1111222233334"],
  reasons: [["Empty", "Empty"], ["Underutilized"], ["Expired"]],
  schedule: [
    "@daily",
    "@dailyish",
    "@every 1h",
    "* * * *",
    "* * * * * *",
    "TZ=UTC 0 9 * * *",
    "0 9 * * *\n",
    "a b c d e",
  ],
  timeAdded: ["2025-01-31", "2025-01-31T12:00:00.5+01:00"],
  value: ["a/b", "a b", "-a", "a".repeat(64)],
  values: [["4"], ["+4"], ["-1"], ["-0"], ["4", "5"], ["4Gi"], ["1.5"], [4], [null], ["a b"]],
  "example.com/team": ["a/b", "a b", "a_b.c", "a".repeat(63), "a".repeat(64)],
  "app.kubernetes.io/name": ["a/b", "a".repeat(64)],
  volumeSize: words("1Gi 0Gi 01Gi 59000Gi 59001Gi 64000G 64001G 17Ti 18Ti 58Ti 59Ti 64T 65T Ti 100GB 100Mi 1.5Ti 100"),
  volumeType: words("gp2 io2 standard gp4 GP3"),
};

const EDGE_NUMBERS = [1, 2, 3, 29, 30, 50, 51, 59, 60, 61, 64, 65, 80, 85, 99, 100, 101, 180, 181, 300, 301].concat([
  432_000,
  432_001,
  2 ** 31 - 1,
  2 ** 31,
]);

/** By the name of the map: keys to add. */
const EDGE_KEYS: Record<string, string[]> = {
  labels: LABEL_KEYS,
  annotations: ["", "a b", "a/b/c", "Upper.Case/a"],
  limits: words("nodes nvidia.com/gpu"),
  evictionHard: SIGNALS,
  evictionSoft: SIGNALS,
  evictionSoftGracePeriod: SIGNALS,
  kubeReserved: RESOURCES,
  systemReserved: RESOURCES,
  tags: words(`
    kubernetes.io/cluster/main karpenter.sh/nodepool karpenter.sh/nodeclaim karpenter.sh/managed-by eks:eks-cluster-name
    karpenter.k8s.aws/ec2nodeclass
  `).concat(""),
};

function mutationsAt(base: Loose, path: Path): [Path, unknown][] {
  const [current, name] = [valueAt(base, path), String(path.at(-1))];
  const values = [...ANY_VALUE, ...(EDGE_VALUES[name] ?? []), ...(typeof current === "number" ? EDGE_NUMBERS : [])];
  const added: [Path, unknown][] = [];
  if (Array.isArray(current)) {
    if (current.length > 0)
      values.push(...[2, 30, 31, 50, 51, 100, 101, 151].map((size) => times(size, () => current[0])));
  } else if (typeof current === "object") {
    added.push([[...path, "unheardOf"], "text"], [[...path, "unheardOf"], null]);
    for (const key of EDGE_KEYS[name] ?? []) added.push([[...path, key], Object.values(current)[0]]);
    if (name === "tags" || name === "labels") {
      values.push(...[20, 21, 100, 101].map((size) => Object.fromEntries(times(size, (at) => [`key-${at}`, "a"]))));
    }
    if (name === "resources") added.push([[...path, "requests"], { cpu: "1" }]);
  }
  return [...values.map((value): [Path, unknown] => [path, value]), ...added];
}

/** Each value of the kind's samples, where it stands and in the first item of its list. Many exclude each other. */
function grafts(base: Loose): [Path, unknown][] {
  return samples
    .filter(({ kind }) => kind === base.kind)
    .flatMap((donor) =>
      pathsIn(donor.spec, ["spec"]).flatMap((path) =>
        [path, path.map((step) => (typeof step === "number" ? 0 : step))].map((to): [Path, unknown] => [
          to,
          valueAt(donor, path),
        ]),
      ),
    );
}

/** Every single change that is tried on the object. */
export function mutationsOf(base: Loose): Mutation[] {
  // A server takes the type from the request's address, and the tests make up names of their own for it.
  const paths = pathsIn(base).filter(([first]) => first !== "apiVersion" && first !== "kind");
  const changes = [...paths.flatMap((path) => mutationsAt(base, path)), ...grafts(base)]
    .filter(([path, value]) => JSON.stringify(valueAt(base, path)) !== JSON.stringify(value))
    // The server lets a list through where a date-time is due, though no client could read it back. The checker does not.
    .filter(([path, value]) => path.at(-1) !== "timeAdded" || !Array.isArray(value))
    .map(([path, value]) => ({ label: `${path.join(".")} = ${JSON.stringify(value)}`, path, value }));
  return [...new Map(changes.map((change) => [change.label, change])).values()];
}

export interface Mutant {
  readonly label: string;
  readonly object: Loose;
}

export function mutate(base: Loose, ...changes: Mutation[]): Mutant {
  return {
    label: `${base.apiVersion} ${base.kind} ${base.metadata.name}: ${changes.map(({ label }) => label.slice(0, 120)).join("; ")}`,
    object: changes.reduce((object, { path, value }) => withValue(object, path, value), base),
  };
}

export function pick<Item>(items: readonly Item[], count: number, seed: number): Item[] {
  const size = Math.min(count, items.length);
  return fc.sample(fc.shuffledSubarray([...items], { minLength: size, maxLength: size }), { seed, numRuns: 1 })[0]!;
}
