// Finds a pool's node class, and reads it for the model.
import { all } from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { DEFAULT_TUNING } from "../../../karpenter/controller/tuning.ts";
import { lacks, type Release } from "../../../karpenter/releases/versions.ts";
import { podVolume, type Family, type NodeSettings } from "../../../karpenter/scheduling/allocatable.ts";
import { DISK, readAmount } from "../../../karpenter/scheduling/amounts.ts";
import { WINDOWS_BUILDS, type NodeClass, type Reservation } from "../../../karpenter/scheduling/node-class.ts";
import { WHOLE_QUANTITY } from "../../../karpenter/validation/expressions.ts";
import { nodeClass, nodePool, nodePoolV1 } from "../../resources/index.ts";
import { familyOf } from "../node-class/family-of.ts";
import { ARCHITECTURES, imagesAreFor } from "../node-class/image-architecture.ts";
import { isOfReferencedKind } from "../node-class/reference.ts";
import { holdsUnknown, mapsIn, numberAt, pairTester, reader, tester, textAt, valueAt } from "../objects/reading.ts";
import { isAwsPool } from "../requirements/providers.ts";
import { readAmounts } from "./inputs.ts";
import { classNameOf, kubeletOf, poolOf } from "./pool.ts";

const IMAGE_TESTS = ARCHITECTURES.map((name) => [name, tester(nodeClass, (own) => imagesAreFor(own, name))] as const);

const poolKubelet = reader(nodePool, ({ resource }) => kubeletOf(resource));
const isReferenced = pairTester(nodePool, nodeClass, (pool, own) =>
  all(isAwsPool(pool), isOfReferencedKind(pool, own)),
);

const byName = memoized((classes: readonly DataMap[]) => groupBy(classes, (each) => entryOf(each.metadata, "name")));

/** Nothing unless exactly one is meant. */
export function classOf(pool: DataMap, classes: readonly DataMap[]): DataMap | undefined {
  const matches = (byName(classes).get(classNameOf(pool)) ?? []).filter((each) => isReferenced(pool, each));
  return matches.length === 1 ? matches[0] : undefined;
}

function volumeOf(spec: Data | undefined, family: Family): number {
  const written = entryOf(spec, "blockDeviceMappings");
  if ([written, entryOf(spec, "instanceStorePolicy")].some(holdsUnknown)) return Infinity;
  const mappings = mapsIn(written).map(({ deviceName, rootVolume, ebs }) => {
    const size = entryOf(ebs, "volumeSize");
    const bytes = size === undefined ? size : (readAmount(DISK, size) ?? Infinity);
    return { device: deviceName, isRoot: rootVolume === true, bytes };
  });
  return podVolume(family, mappings);
}

/** What an expression gives depends on the instance type, and is not worked out. */
export function holdsExpression(kubelet: Data | undefined): boolean {
  const reservations = ["kubeReserved", "systemReserved"].map((name) => entryOf(kubelet, name)).filter(isMap);
  const isExpression = (amount: Data | undefined): boolean =>
    typeof amount === "string" && !WHOLE_QUANTITY.test(amount);
  return typeof entryOf(kubelet, "maxPods") === "string" || reservations.flatMap(Object.values).some(isExpression);
}

export function kubeletFor(pool: DataMap, ownClass: DataMap | undefined): Data | undefined {
  return pool.apiVersion === nodePoolV1.apiVersion ? entryOf(ownClass?.spec, "kubelet") : poolKubelet(pool);
}

export function settingsOf(pool: DataMap, ownClass: DataMap | undefined, tuning = DEFAULT_TUNING): NodeSettings {
  const family = ownClass && familyOf(ownClass);
  const kubelet = kubeletFor(pool, ownClass);
  const threshold = (resource: string, signal: string): number | string | undefined => {
    const written = entryOf(entryOf(kubelet, "evictionHard"), signal);
    if (written === undefined || (typeof written === "string" && written.endsWith("%"))) return written;
    return readAmount(resource, written) ?? 0;
  };
  return {
    family,
    hasKnownOverheads: family !== undefined && !holdsUnknown(kubelet) && !holdsExpression(kubelet),
    maxPods: numberAt(kubelet, "maxPods"),
    podsPerCore: numberAt(kubelet, "podsPerCore"),
    kubeReserved: readAmounts(entryOf(kubelet, "kubeReserved")),
    systemReserved: readAmounts(entryOf(kubelet, "systemReserved")),
    evictionHard: { memory: threshold("memory", "memory.available"), [DISK]: threshold(DISK, "nodefs.available") },
    volume: family ? volumeOf(ownClass?.spec, family) : Infinity,
    usesInstanceStore: entryOf(ownClass?.spec, "instanceStorePolicy") === "RAID0",
    tuning,
  };
}

/** A class that selects some has them in its status, once it is in a cluster. */
function reservationsOf({ spec, status }: DataMap): Reservation[] | undefined {
  if (isMap(spec) && entryOf(spec, "capacityReservationSelectorTerms") === undefined) return [];
  if (entryOf(status, "subnets") === undefined) return undefined;
  return mapsIn(entryOf(status, "capacityReservations"))
    .filter(({ state }) => state !== "expiring")
    .map((each) => ({
      instanceType: textAt(each, "instanceType") ?? "",
      zone: textAt(each, "availabilityZone") ?? "",
      id: textAt(each, "id") ?? "",
      type: textAt(each, "reservationType") ?? "default",
      interruptible: String(each.interruptible === true),
    }));
}

/** Each leaves out instance types, by facts that the table lacks. */
function narrowingSettings(spec: Data | undefined): string[] {
  return [
    ...["networkInterfaces", "placementGroupSelector"].filter((field) => entryOf(spec, field) !== undefined),
    ...(valueAt(spec, "enclaveOptions", "enabled") ? ["enclaveOptions"] : []),
    ...(valueAt(spec, "cpuOptions", "nestedVirtualization") === "enabled" ? ["nestedVirtualization"] : []),
  ];
}

export function nodeClassFor(
  pool: DataMap,
  ownClass: DataMap | undefined,
  release: Release,
  tuning = DEFAULT_TUNING,
): NodeClass {
  const settings = settingsOf(pool, ownClass, tuning);
  const { name, provider } = poolOf(pool);
  if (!ownClass) {
    return { settings, tracksConnections: false, missing: provider === "aws" ? [`the node class of ${name}`] : [] };
  }
  const { spec, status } = ownClass;
  const subnets = mapsIn(entryOf(status, "subnets"));
  const aliases = mapsIn(entryOf(spec, "amiSelectorTerms")).map((term) => textAt(term, "alias"));
  const year = /^windows(\d+)/i.exec(textAt(spec, "amiFamily") ?? aliases.join(""))?.[1] ?? "";
  const countsSoftEviction =
    lacks(release, "softEvictionUncounted") && entryOf(kubeletFor(pool, ownClass), "evictionSoft");
  const isRough = !settings.hasKnownOverheads || settings.volume === Infinity || countsSoftEviction || tuning.isRough;
  return {
    settings,
    architecture: IMAGE_TESTS.find(([, test]) => test(ownClass))?.[0],
    windowsBuild: WINDOWS_BUILDS[year],
    tracksConnections: isMap(entryOf(spec, "connectionTracking")),
    zones:
      subnets.length > 0
        ? new Map(subnets.map((each) => [textAt(each, "zone") ?? "", textAt(each, "zoneID") ?? ""]))
        : undefined,
    reservations: reservationsOf(ownClass),
    missing: [
      ...(isRough ? [`the exact size of the nodes of ${name}`] : []),
      ...narrowingSettings(spec).map((field) => `which types support ${field}`),
    ],
  };
}
