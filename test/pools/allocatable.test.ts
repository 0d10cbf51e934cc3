import { expect, it } from "vitest";
import { Unknown, type DataMap } from "../../codegen/ir/data.ts";
import { allocatable, DEVICES } from "../../karpenter/scheduling/allocatable.ts";
import { DISK, GI, MI, readAmount } from "../../karpenter/scheduling/amounts.ts";
import { table } from "../../karpenter/scheduling/instance-types.ts";
import { settingsOf } from "../../policies/lib/instance-types/node-class.ts";
import { nodeClass, pool } from "./objects.ts";

function left(name: string, ownClass?: object) {
  const type = table().types.find((each) => each.name === name)!;
  return Object.fromEntries(allocatable(type, settingsOf(pool("default", []) as DataMap, ownClass as DataMap)));
}

it("arrives at Karpenter's own figures for every type", () => {
  const settings = settingsOf(pool("default", []) as DataMap, nodeClass());
  const differing = table().types.flatMap((type) => {
    const own = allocatable(type, settings);
    const differs = (resource: string) =>
      (own.get(resource) ?? 0) !== readAmount(resource, type.allocatable.get(resource) ?? 0);
    return ["cpu", "memory", DISK, "pods", ...DEVICES].filter(differs).map((resource) => `${type.name} ${resource}`);
  });
  expect(table().types.length).toBeGreaterThan(1000);
  expect(differing).toEqual([]);
});

// An m5.xlarge has 4 CPUs, 15155Mi after the hypervisor's share, and addresses for 58 pods.
const [BOTTLEROCKET, WINDOWS] = ["bottlerocket@v1.40.0", "windows2022@latest"];
const memoryFor = (pods: number) => (15155 - (11 * pods + 255) - 100) * MI;
const volume = (deviceName: string, volumeSize: unknown, more = {}) => ({ deviceName, ebs: { volumeSize }, ...more });
const disks = (...blockDeviceMappings: object[]) => ({ blockDeviceMappings });

it.each([
  [
    "maxPods leaves AL2023's reservation alone",
    nodeClass({ kubelet: { maxPods: 110 } }),
    { pods: 110, memory: memoryFor(58) },
  ],
  [
    "maxPods moves Bottlerocket's",
    nodeClass({ kubelet: { maxPods: 20 } }, BOTTLEROCKET),
    { pods: 20, memory: memoryFor(20) },
  ],
  ["podsPerCore lowers the limit", nodeClass({ kubelet: { podsPerCore: 2 } }), { pods: 8 }],
  ["Bottlerocket ignores podsPerCore", nodeClass({ kubelet: { podsPerCore: 2 } }, BOTTLEROCKET), { pods: 58 }],
  ["Windows has its own defaults", nodeClass({}, WINDOWS), { pods: 110, memory: memoryFor(110), [DISK]: 44 * GI }],
  [
    "kubeReserved replaces, systemReserved adds",
    nodeClass({ kubelet: { kubeReserved: { cpu: "10m" }, systemReserved: { cpu: "1", memory: "1Gi" } } }),
    { cpu: 2990, memory: memoryFor(58) - GI },
  ],
  [
    "evictionHard replaces the margins",
    nodeClass({ kubelet: { evictionHard: { "memory.available": "600Mi", "nodefs.available": "25%" } } }),
    { memory: memoryFor(58) - 500 * MI, [DISK]: 14 * GI },
  ],
  ["100% is no margin", nodeClass({ kubelet: { evictionHard: { "nodefs.available": "100%" } } }), { [DISK]: 19 * GI }],
  [
    "the family's device counts",
    nodeClass(disks(volume("/dev/xvda", "10Gi"), volume("/dev/xvdb", "100Gi")), BOTTLEROCKET),
    { [DISK]: 89 * GI },
  ],
  ["another device does not", nodeClass(disks(volume("/dev/xvdb", "100Gi"))), { [DISK]: 17 * GI }],
  [
    "unless it is the root volume",
    nodeClass(disks(volume("/dev/xvdb", "100Gi", { rootVolume: true }))),
    { [DISK]: 89 * GI },
  ],
  [
    "Custom takes the last",
    nodeClass({ amiFamily: "Custom", ...disks(volume("/dev/xvda", "100Gi"), volume("/dev/xvdc", "50Gi")) }),
    { [DISK]: 44 * GI },
  ],
  ["RAID0 needs a local disk", nodeClass({ instanceStorePolicy: "RAID0" }), { [DISK]: 17 * GI }],
  ["an unknown size is no limit", nodeClass(disks(volume("/dev/xvda", new Unknown("${SIZE}")))), { [DISK]: Infinity }],
  [
    "an unknown kubelet reserves next to nothing",
    nodeClass({ kubelet: new Unknown("${KUBELET}") }),
    { cpu: 3999, memory: 15155 * MI },
  ],
  ["so does a missing class", undefined, { cpu: 3999, memory: 15155 * MI, [DISK]: Infinity, pods: Infinity }],
])("%s", (_name, ownClass, expected) => {
  expect(left("m5.xlarge", ownClass)).toMatchObject(expected);
});

it("gives pods the local disks under RAID0", () => {
  expect(left("m5d.xlarge", nodeClass({ instanceStorePolicy: "RAID0" }))[DISK]).toBe(135e9 - GI);
});
