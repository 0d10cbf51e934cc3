// The pod of a case, with its volumes, and the DaemonSets that share its node.
import type { InstanceType } from "../../../karpenter/scheduling/instance-types.ts";
import type { Random } from "../../differential/generate/random.ts";
import { ARCH, asLabels, CAPACITY, EXTENDED, HOSTNAME, ofPod, some, TAINTS, ZONE, ZONES } from "./requirements.ts";
import type { Extended, Scene } from "./requirements.ts";

interface PodScene extends Scene {
  /** Sizes lie around those of this type, where a small error in the arithmetic changes the answer. */
  readonly aim: InstanceType;
  /** What an overlay adds, if there is one. */
  readonly overlaid?: Extended;
}

const sized = ({ random, aim }: PodScene, share: number) => ({
  cpu: random.maybe(
    70,
    () => `${Math.max(1, Math.round(aim.cpu * 1000 * share - random.pick([0, 60, 70, 80, 90, 500])))}m`,
  ),
  memory: random.maybe(60, () => `${Math.round(aim.memoryMiB * share * random.pick([0.5, 0.8, 0.87, 0.9, 1]))}Mi`),
  "ephemeral-storage": random.maybe(8, () => random.pick(["1Gi", "17Gi", "18Gi", "100Gi"])),
});

const device = ({ random, overlaid }: PodScene) =>
  overlaid && random.percent(80)
    ? overlaid
    : random.pick([
        ["nvidia.com/gpu", random.pick(["1", "4"])],
        ["amd.com/gpu", "1"],
        ["aws.amazon.com/neuron", "1"],
        ["vpc.amazonaws.com/efa", "1"],
        ["vpc.amazonaws.com/pod-eni", "1"],
        ...EXTENDED,
      ]);

function container(scene: PodScene, share: number, devices: number) {
  const { random } = scene;
  const [field, extra] = [
    random.percent(80) ? "requests" : "limits",
    random.maybe(devices, () => Object.fromEntries([device(scene)])),
  ];
  return {
    name: "app",
    resources: { limits: extra, [field]: { ...sized(scene, share), ...(field === "limits" && extra) } },
    ports: random.maybe(15, () => [
      {
        containerPort: 80,
        hostPort: random.maybe(80, () => 80),
        protocol: random.maybe(15, () => "UDP"),
        hostIP: random.maybe(20, () => random.pick(["0.0.0.0", "10.0.0.1", "10.0.0.2"])),
      },
    ]),
  };
}

const tolerations = (random: Random, chance: number) =>
  random.maybe(chance, () =>
    random.several(1, 2, () => {
      const { key, value } = random.pick(TAINTS);
      const effect = random.maybe(30, () => random.pick(["NoSchedule", "NoExecute"]));
      return random.weighted(
        [3, () => ({ operator: "Exists", effect })],
        [3, () => ({ key, operator: "Exists", effect })],
        [3, () => ({ key, value, effect })],
        [1, () => ({ key, operator: "Gt", value: random.pick(["1", "2"]) })],
      );
    }),
  );

function nodeAffinity(scene: Scene, chance: number) {
  const { random } = scene;
  const term = () => ({ matchExpressions: random.several(1, 2, () => ofPod(scene)) });
  return {
    requiredDuringSchedulingIgnoredDuringExecution: random.maybe(chance, () => ({
      nodeSelectorTerms: random.several(1, random.percent(30) ? 3 : 1, () => ({
        ...term(),
        matchFields: random.maybe(1, () => [{ key: "metadata.name", operator: "In", values: ["node"] }]),
      })),
    })),
    preferredDuringSchedulingIgnoredDuringExecution: random.maybe(12, () =>
      random.several(1, 2, () => ({ weight: 1 + random.below(3), preference: term() })),
    ),
  };
}

export function randomDaemonSet(scene: PodScene, name: string) {
  const { random } = scene;
  const spec = {
    containers: [container(scene, random.pick([0.02, 0.1, 0.5]), 2)],
    hostNetwork: random.maybe(15, () => true),
    nodeSelector: random.maybe(25, () => asLabels([ofPod(scene)])),
    affinity: { nodeAffinity: nodeAffinity(scene, 20) },
    tolerations: tolerations(random, 60),
  };
  return {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name, namespace: "apps" },
    spec: { template: { spec } },
  };
}

/** A claim of this name with its storage class and, if it is bound, its volume. */
function storage(random: Random, name: string) {
  const key = random.pick([ZONE, "topology.ebs.csi.aws.com/zone"]);
  const places = random.several(1, 2, () => ({ key, values: some(random, ZONES, 2) }));
  const allowedTopologies = random.maybe(80, () => places.map((place) => ({ matchLabelExpressions: [place] })));
  const volumeName = random.maybe(40, () => name);
  const nodeSelectorTerms = places.map((place) => ({ matchExpressions: [{ ...place, operator: "In" }] }));
  const annotations = { "pv.kubernetes.io/bind-completed": "yes" };
  const spec = { nodeAffinity: { required: { nodeSelectorTerms } } };
  return [
    {
      apiVersion: "storage.k8s.io/v1",
      kind: "StorageClass",
      metadata: { name },
      provisioner: "ebs.csi.aws.com",
      volumeBindingMode: "WaitForFirstConsumer",
      allowedTopologies,
    },
    ...(volumeName ? [{ apiVersion: "v1", kind: "PersistentVolume", metadata: { name }, spec }] : []),
    {
      apiVersion: "v1",
      kind: "PersistentVolumeClaim",
      metadata: { name, namespace: "apps", annotations },
      spec: { storageClassName: name, volumeName },
    },
  ];
}

const topologyKey = (random: Random) =>
  random.weighted(
    [10, () => ZONE],
    [4, () => HOSTNAME],
    [2, () => CAPACITY],
    [3, () => "team"],
    [1, () => ARCH],
    [1, () => "example.com/rack"],
  );

const podTerm = (random: Random) => ({
  topologyKey: topologyKey(random),
  labelSelector: { matchLabels: { app: random.percent(92) ? "web" : "other" } },
});

const podAffinity = (random: Random, chance: number) =>
  random.maybe(chance, () =>
    random.percent(75)
      ? { requiredDuringSchedulingIgnoredDuringExecution: [podTerm(random)] }
      : { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm: podTerm(random) }] },
  );

export function randomPod(scene: PodScene) {
  const { random, overlaid } = scene;
  const share = random.pick([0.02, 0.05, 0.1, 0.25, 0.5, 1]);
  const spec = {
    containers: random.several(1, 2, () => container(scene, share, overlaid ? 50 : 7)),
    initContainers: random.maybe(20, () =>
      random.several(1, 2, () => ({
        ...container(scene, share, 3),
        ports: undefined,
        restartPolicy: random.maybe(50, () => "Always"),
      })),
    ),
    resources: random.maybe(6, () => ({ requests: sized(scene, share * 2) })),
    overhead: random.maybe(4, () => ({ cpu: "250m", memory: "120Mi" })),
    nodeSelector: random.maybe(30, () => asLabels(random.several(1, 2, () => ofPod(scene)))),
    affinity: {
      nodeAffinity: nodeAffinity(scene, 30),
      podAffinity: podAffinity(random, 5),
      podAntiAffinity: podAffinity(random, 10),
    },
    tolerations: tolerations(random, 55),
    topologySpreadConstraints: random.maybe(18, () => [
      {
        ...podTerm(random),
        maxSkew: 1 + random.below(2),
        minDomains: random.maybe(30, () => 2 + random.below(3)),
        whenUnsatisfiable: random.percent(80) ? "DoNotSchedule" : "ScheduleAnyway",
        nodeTaintsPolicy: random.maybe(20, () => "Honor"),
      },
    ]),
  };
  const claims = random.maybe(12, () => random.several(1, 2, (index) => `data-${index}`));
  const volumes = claims?.map((name) => ({ name, persistentVolumeClaim: { claimName: name } }));
  const metadata = { name: "web", namespace: "apps", labels: { app: "web" } };
  return {
    pod: { apiVersion: "v1", kind: "Pod", metadata, spec: { ...spec, volumes } },
    storage: claims?.flatMap((name) => storage(random, name)) ?? [],
    replicas: spec.topologySpreadConstraints || spec.affinity.podAntiAffinity ? 3 + random.below(5) : 1,
  };
}
