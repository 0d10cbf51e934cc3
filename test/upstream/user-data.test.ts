// The model's user data is Karpenter's, and it refuses what Karpenter refuses.
import { parse as parseToml } from "smol-toml";
import { expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { send } from "../../karpenter/user-data/launch/send.ts";
import { launchFor } from "../../policies/lib/user-data/launch.ts";
import type { Random } from "../differential/generate/random.ts";
import { damaged } from "../shell/damage.ts";
import { FAMILIES, userDataFor } from "../shell/documents.ts";
import { judged, JUDGED_RELEASE } from "./judge.ts";

const KUBELET = {
  maxPods: [0, 58],
  podsPerCore: [4],
  clusterDNS: [["169.254.20.10", "10.0.0.2"], ["fd00::a"], []],
  kubeReserved: [{ cpu: "200m", memory: "1Gi" }, {}],
  systemReserved: [{ pid: "100" }],
  evictionHard: [{ "memory.available": "5%", "nodefs.available": "1Gi" }, {}],
  evictionSoft: [{ "memory.available": "500Mi" }],
  evictionSoftGracePeriod: [{ "memory.available": "90s" }, { "nodefs.available": "1.5h", "pid.available": "500ms" }],
  evictionMaxPodGracePeriod: [60],
  imageGCHighThresholdPercent: [90],
  imageGCLowThresholdPercent: [70],
  cpuCFSQuota: [true, false],
  registryPullQPS: [20],
};

const TAINTS = [
  { key: "team", value: "ci", effect: "NoSchedule" },
  { key: "team", effect: "NoExecute" },
  { key: "example.com/ready", value: "true", effect: "PreferNoSchedule" },
  { key: "karpenter.sh/unregistered", effect: "NoExecute" },
];

const LABELS = Object.entries({
  team: "ci",
  "example.com/tier": "",
  "node-role.kubernetes.io/ci": "true",
  enabled: "yes",
});

const REQUIREMENTS = [
  { key: "example.com/rack", operator: "In", values: ["a"] },
  { key: "example.com/gpu", operator: "DoesNotExist" },
  { key: "kubernetes.io/arch", operator: "In", values: ["arm64"] },
  { key: "karpenter.k8s.aws/instance-category", operator: "In", values: ["m"] },
];

function launch(random: Random) {
  const some = <Item>(items: readonly Item[]) => random.sample(items, random.below(items.length + 1));
  const amiFamily = random.pick(FAMILIES);
  const sound = userDataFor(random, amiFamily);
  const kubelet = some(Object.entries(KUBELET)).map(([name, values]) => [name, random.pick<unknown>(values)]);
  const images = [
    { id: "ami-1" },
    { alias: "bottlerocket@v1.45.0" },
    { alias: "bottlerocket@latest" },
    { name: "bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-6154605b" },
  ];
  const spec = {
    amiFamily,
    amiSelectorTerms: [amiFamily === "Bottlerocket" ? random.pick(images) : images[0]],
    ...(random.percent(95) && { userData: random.percent(65) ? damaged(random, sound) : sound }),
    ...(random.percent(50) && { kubelet: Object.fromEntries(kubelet) }),
    ...(random.percent(25) && { instanceStorePolicy: "RAID0" }),
  };
  const nodeClassRef = { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: "default" };
  const taints = some(TAINTS);
  const template = {
    metadata: { labels: Object.fromEntries(some(LABELS)) },
    spec: {
      nodeClassRef,
      requirements: some(REQUIREMENTS),
      taints: taints.slice(1),
      startupTaints: taints.slice(0, 1),
    },
  };
  return {
    nodeClass: { apiVersion: "karpenter.k8s.aws/v1", kind: "EC2NodeClass", metadata: { name: "default" }, spec },
    nodePool: { apiVersion: "karpenter.sh/v1", kind: "NodePool", metadata: { name: "general" }, spec: { template } },
    cluster: {
      name: "main",
      endpoint: "https://main.example.com",
      certificate: "Q0EK",
      cidr: "172.20.0.0/16",
      dns: random.pick(["172.20.0.10", "fd00::a"]),
      capacityType: random.pick(["spot", "on-demand"]),
      maxPods: 29,
    },
  };
}

/** Byte for byte, except where Go's output has no fixed order, or a style that only its own printers have. */
function comparable(family: string, text: string) {
  if (family === "Bottlerocket") return parseToml(text, { integersAsBigInt: true });
  const [, users = text, own] = /^([^]*# Karpenter Generated NodeConfig\n)([^]*)\n--\/\/--\n$/.exec(text) ?? [];
  const sorted = (list: string) => list.split(",").sort().join(",");
  return [
    users.replace(/(?<=--(?:\w+-reserved|eviction-[a-z-]+)=")[^"]*/g, sorted),
    own && parseYaml(own, { version: "1.1" }),
  ];
}

it("gives what Karpenter sends to EC2, and refuses what it refuses", { timeout: 600_000 }, () => {
  const cases = judged<ReturnType<typeof launch>, { userData?: string; refusal?: string }>("user-data", 5000, launch);
  const release = clusterOf({ versions: { karpenter: JUDGED_RELEASE } });
  for (const { asked, verdict } of cases) {
    const { amiFamily, userData } = asked.nodeClass.spec;
    const sent = send(launchFor(asked.nodePool, asked.nodeClass as never, release, asked.cluster));
    const label = `${amiFamily} ${JSON.stringify(userData)}: ${verdict.refusal ?? ("refusal" in sent && sent.refusal.message)}`;
    expect.soft("refusal" in sent, label).toBe(verdict.refusal !== undefined);
    if ("text" in sent && verdict.userData !== undefined) {
      expect.soft(comparable(amiFamily, sent.text), label).toEqual(comparable(amiFamily, verdict.userData));
    }
  }
  const refused = cases.filter(({ verdict }) => verdict.refusal).map(({ asked }) => asked.nodeClass.spec.amiFamily);
  console.log(`user data: ${cases.length} node classes, of which Karpenter refuses ${refused.length}`);
  expect(new Set(refused)).toEqual(new Set(["AL2", "AL2023", "Bottlerocket"]));
});
