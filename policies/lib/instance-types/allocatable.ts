// What a node has left for pods, as the AWS provider estimates it before a launch.
// Where a setting is not at hand, the estimate errs towards more room.
import { entryOf, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { variant } from "../../../codegen/dsl/index.ts";
import { nodeClass, nodePool, nodePoolV1, nodePoolV1beta1, provisioner } from "../../resources/index.ts";
import { familyIs, type Family } from "../node-class/ami-family.ts";
import { amounts, DISK, GI, MI, readAmount, type Amounts, type ResourceName } from "./amounts.ts";
import { holdsUnknown, mapsIn, reader, tester } from "./reading.ts";
import { ARCH, label, type InstanceType } from "./table.ts";

/** The device that holds pods' files. For Custom, Karpenter takes the last mapping. */
const POD_DEVICES: Readonly<Record<Family, string | undefined>> = {
  AL2: "/dev/xvda",
  AL2023: "/dev/xvda",
  Bottlerocket: "/dev/xvdb",
  Ubuntu: "/dev/sda1",
  Windows: "/dev/sda1",
  Custom: undefined,
};

const FAMILY_TESTS = (Object.keys(POD_DEVICES) as Family[]).map(
  (family) => [family, tester(nodeClass, (own) => familyIs(own, family))] as const,
);

const poolKubelet = reader(nodePool, ({ resource }) =>
  resource.select(
    "pool_kubelet",
    variant([nodePoolV1beta1], ({ spec }) => spec.template.spec.kubelet),
    variant([provisioner], ({ spec }) => spec.kubeletConfiguration),
  ),
);

export interface NodeSettings {
  /** Absent if the node class is not at hand. */
  readonly family?: Family;
  readonly kubelet?: Data;
  /** The family and the kubelet's settings are known, so the default reservations can be worked out. */
  readonly hasKnownOverheads: boolean;
  /** In bytes; infinite if it is not known. */
  readonly volume: number;
  readonly usesInstanceStore: boolean;
}

function volumeOf(spec: Data | undefined, family: Family): number {
  const written = entryOf(spec, "blockDeviceMappings");
  const mappings = mapsIn(written);
  const sizeOf = (mapping?: DataMap): Data | undefined => entryOf(mapping?.ebs, "volumeSize");
  if ([written, entryOf(spec, "instanceStorePolicy")].some(holdsUnknown)) return Infinity;
  const device = POD_DEVICES[family];
  const size =
    sizeOf(mappings.find(({ rootVolume }) => rootVolume === true)) ??
    sizeOf(device ? mappings.find(({ deviceName }) => deviceName === device) : mappings.at(-1));
  return size === undefined ? (family === "Windows" ? 50 : 20) * GI : (readAmount(DISK, size) ?? Infinity);
}

function kubeletOf(pool: DataMap, ownClass: DataMap | undefined): Data | undefined {
  return pool.apiVersion === nodePoolV1.apiVersion ? entryOf(ownClass?.spec, "kubelet") : poolKubelet(pool);
}

export function settingsOf(pool: DataMap, ownClass: DataMap | undefined): NodeSettings {
  const family = ownClass && FAMILY_TESTS.find(([, test]) => test(ownClass))?.[0];
  const kubelet = kubeletOf(pool, ownClass);
  return {
    family,
    kubelet,
    hasKnownOverheads: family !== undefined && !holdsUnknown(kubelet),
    volume: family ? volumeOf(ownClass?.spec, family) : Infinity,
    usesInstanceStore: entryOf(ownClass?.spec, "instanceStorePolicy") === "RAID0",
  };
}

/** The default of the controller's `VM_MEMORY_OVERHEAD_PERCENT`. */
const VM_OVERHEAD = 0.075;

function memoryOf({ labels, memoryMiB }: InstanceType): number {
  const usable = memoryMiB - (labels.get(ARCH) === "arm64" ? 64 : 0);
  return (usable - Math.ceil(usable * VM_OVERHEAD)) * MI;
}

function diskOf({ labels }: InstanceType, { volume, usesInstanceStore }: NodeSettings): number {
  if (!usesInstanceStore) return volume;
  const gigabytes = labels.get(label("local-nvme"));
  // Some Xen types have local disks that are not NVMe, whose size the table lacks.
  return gigabytes ? Number(gigabytes) * 1e9 : labels.get(label("hypervisor")) === "xen" ? Infinity : volume;
}

function podsOf({ cpu, eniPods }: InstanceType, { family, kubelet, hasKnownOverheads }: NodeSettings): number {
  if (!hasKnownOverheads) return Infinity;
  const [maxPods, perCore] = [entryOf(kubelet, "maxPods"), entryOf(kubelet, "podsPerCore")];
  const most = typeof maxPods === "number" ? maxPods : family === "Windows" ? 110 : eniPods;
  return typeof perCore === "number" && perCore > 0 && family !== "Bottlerocket" ? Math.min(most, perCore * cpu) : most;
}

/** 6% of the first core, 1% of the second, 0.5% of the next two and 0.25% of the rest. */
function reservedCpu(cores: number): number {
  const coresIn = (from: number, to: number): number => Math.max(0, Math.min(cores, to) - from);
  return 60 * coresIn(0, 1) + 10 * coresIn(1, 2) + 5 * coresIn(2, 4) + Math.floor(2.5 * coresIn(4, Infinity));
}

type Overheads = Partial<Record<ResourceName, number>>;

function defaultReservations(type: InstanceType, settings: NodeSettings): Overheads {
  // No node gives pods every last thousandth of its cores.
  if (!settings.hasKnownOverheads) return { cpu: 1 };
  const followsMaxPods = settings.family === "Bottlerocket" || settings.family === "Windows";
  const pods = followsMaxPods ? podsOf(type, settings) : type.eniPods;
  return { cpu: reservedCpu(type.cpu), memory: (11 * pods + 255) * MI, [DISK]: GI };
}

const EVICTION_SIGNALS: Partial<Record<ResourceName, readonly [signal: string, byDefault: string]>> = {
  memory: ["memory.available", "100Mi"],
  [DISK]: ["nodefs.available", "10%"],
};

function evictionMargin(resource: ResourceName, capacity: number, settings: NodeSettings): number {
  const [signal, byDefault] = EVICTION_SIGNALS[resource] ?? [];
  if (signal === undefined) return 0;
  const written = entryOf(entryOf(settings.kubelet, "evictionHard"), signal);
  const threshold = written ?? (settings.hasKnownOverheads ? byDefault : 0);
  if (typeof threshold !== "string" || !threshold.endsWith("%")) return readAmount(resource, threshold) ?? 0;
  // 100% turns the threshold off.
  return Math.ceil((capacity / 100) * (parseFloat(threshold) % 100 || 0));
}

export function allocatable(type: InstanceType, settings: NodeSettings): Amounts {
  const capacities: Overheads = {
    cpu: type.cpu * 1000,
    memory: memoryOf(type),
    [DISK]: diskOf(type, settings),
    pods: podsOf(type, settings),
  };
  const defaults = defaultReservations(type, settings);
  const [forKubernetes, forSystem] = ["kubeReserved", "systemReserved"].map((name) => entryOf(settings.kubelet, name));
  return amounts((resource) => {
    const capacity = capacities[resource] ?? Number(type.allocatable.get(resource) ?? 0);
    if (capacity === Infinity || capacity === 0) return capacity;
    const reserved =
      (readAmount(resource, entryOf(forKubernetes, resource)) ?? defaults[resource] ?? 0) +
      (readAmount(resource, entryOf(forSystem, resource)) ?? 0);
    return capacity - reserved - evictionMargin(resource, capacity, settings);
  });
}
