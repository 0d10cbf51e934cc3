// The node classes, pools and overlays of a case, and the controller's settings.
import type { Random } from "../../differential/generate/random.ts";
import {
  ARCH,
  aws,
  CUSTOM,
  expression,
  EXTENDED,
  idOf,
  listed,
  ofTypes,
  some,
  TAINTS,
  TYPE,
  ZONES,
} from "./requirements.ts";
import type { Extended, Scene } from "./requirements.ts";

export function randomSettings(random: Random): Record<string, string> {
  return {
    ...(random.percent(25) && { VM_MEMORY_OVERHEAD_PERCENT: random.pick(["0", "0.03", "0.06", "0.2"]) }),
    ...(random.percent(25) && { RESERVED_ENIS: random.pick(["1", "1", "2", "3"]) }),
    ...(random.percent(25) && { PREFERENCE_POLICY: "Ignore" }),
  };
}

export function randomClassSpec(random: Random): Record<string, unknown> {
  const family = random.weighted(
    [8, () => "AL2023"],
    [2, () => "Bottlerocket"],
    [1, () => "AL2"],
    [1, () => "Custom"],
    [1, () => random.pick(["Windows2019", "Windows2022"])],
  );
  const reserved = () => ({
    cpu: random.maybe(60, () => random.pick(["0", "100m", "1", "3"])),
    memory: random.maybe(60, () => random.pick(["100Mi", "1Gi", "5G"])),
    "ephemeral-storage": random.maybe(30, () => random.pick(["1Gi", "10Gi"])),
  });
  return {
    amiFamily: family,
    amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }],
    kubelet: random.maybe(30, () => ({
      maxPods: random.maybe(40, () => random.pick([2, 3, 20, 110, 250])),
      podsPerCore: random.maybe(20, () => random.pick([0, 1, 10])),
      kubeReserved: random.maybe(40, reserved),
      systemReserved: random.maybe(30, reserved),
      evictionHard: random.maybe(40, () => ({
        "memory.available": random.maybe(70, () => random.pick(["500Mi", "5%", "12.5%", "100%"])),
        "nodefs.available": random.maybe(50, () => random.pick(["2Gi", "15%", "100%"])),
      })),
    })),
    blockDeviceMappings: random.maybe(25, () =>
      random.sample(["/dev/xvda", "/dev/xvdb", "/dev/sda1"], 1 + random.below(2)).map((deviceName, index) => ({
        deviceName,
        rootVolume: random.maybe(index === 0 ? 25 : 0, () => true),
        ebs: { volumeSize: random.maybe(90, () => random.pick(["8Gi", "50G", "200Gi"])) },
      })),
    ),
    instanceStorePolicy: random.maybe(10, () => "RAID0"),
    connectionTracking: random.maybe(3, () => ({ tcpEstablishedTimeout: 300 })),
  };
}

export function randomClass({ random, types }: Scene, name: string, hidesStatus: boolean) {
  const spec = randomClassSpec(random);
  const zones = hidesStatus || random.percent(50) ? ZONES : random.sample(ZONES, 2 + random.below(2));
  const isWindows = String(spec.amiFamily).startsWith("Windows");
  const only = isWindows ? "amd64" : random.maybe(10, () => random.pick(["amd64", "arm64"]));
  const reservations = random.maybe(15, () =>
    random.several(1, 2, (index) => ({
      id: `cr-${index}`,
      instanceType: random.pick(types).name,
      availabilityZone: random.pick(ZONES),
      reservationType: "default",
      state: "active",
    })),
  );
  const image = `amazon-eks-node-al2023-${only === "amd64" ? "x86_64" : only}-standard-1.33-*`;
  return {
    apiVersion: aws("v1"),
    kind: "EC2NodeClass",
    metadata: { name },
    spec: {
      ...spec,
      ...(only && !isWindows && { amiSelectorTerms: [{ name: image }] }),
      capacityReservationSelectorTerms: reservations?.map(({ id }) => ({ id })),
    },
    status: {
      subnets: zones.map((zone) => ({ id: `subnet-${idOf(zone)}`, zone, zoneID: idOf(zone) })),
      amis: (only ? [only] : ["amd64", "arm64"]).map((arch) => ({
        id: `ami-${arch}`,
        requirements: [{ key: ARCH, operator: "In", values: [arch] }],
      })),
      capacityReservations: reservations,
    },
  };
}

export function randomPool(scene: Scene, name: string) {
  const { random, types, classNames } = scene;
  const requirements = random.several(0, 2, () => {
    const made = random.percent(2)
      ? random.pick([listed(random, TYPE, ["m5.*", types[0]!.name]), listed(random, aws("ec2nodeclass"), classNames)])
      : expression(scene, 3, ["Gt", "Lt", "Gte", "Lte"]);
    const most = made.operator === "In" ? made.values!.length : 3;
    return { ...made, minValues: random.maybe(12, () => 1 + random.below(most)) };
  });
  const taints = random.maybe(25, () =>
    some(random, TAINTS, 2).map((taint) => ({
      ...taint,
      effect: random.pick(["NoSchedule", "NoSchedule", "NoExecute", "PreferNoSchedule"]),
    })),
  );
  const limit = () =>
    random.pick([
      { cpu: random.pick(["3", "16", "1000"]) },
      { memory: "64Gi" },
      { "nvidia.com/gpu": random.pick(["0", "1"]) },
      { pods: "60" },
      { nodes: random.pick(["0", "9"]) },
    ]);
  return {
    apiVersion: "karpenter.sh/v1",
    kind: "NodePool",
    metadata: { name },
    spec: {
      weight: random.maybe(40, () => 1 + random.below(100)),
      replicas: random.maybe(3, () => 2),
      limits: random.maybe(15, limit),
      template: {
        metadata: {
          labels: random.maybe(40, () =>
            Object.fromEntries(
              some(random, Object.entries(CUSTOM), 2).map(([key, values]) => [key, random.pick(values)]),
            ),
          ),
        },
        spec: {
          nodeClassRef: { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: random.pick(classNames) },
          requirements,
          taints,
          startupTaints: random.maybe(6, () => [{ ...random.pick(TAINTS), effect: "NoSchedule" }]),
        },
      },
    },
  };
}

/** Overlay 0 adds the given resource, and a later one adds any. */
export function randomOverlay({ random, types }: Scene, index: number, overlaid: Extended) {
  const [resource, amount] = index === 0 ? overlaid : random.pick(EXTENDED);
  const requirements = random.several(0, 1, () =>
    random.percent(85)
      ? listed(random, aws("instance-family"), ofTypes(types, aws("instance-family")), 6)
      : listed(random, "team", CUSTOM.team),
  );
  return {
    apiVersion: "karpenter.sh/v1alpha1",
    kind: "NodeOverlay",
    metadata: { name: `overlay-${index}` },
    spec: { weight: 1 + random.below(6), requirements, capacity: { [resource]: amount } },
  };
}
