// Gathers from a pool and its node class what decides the nodes that it offers.
import { all } from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { podVolume, type Family, type NodeSettings } from "../../../karpenter/scheduling/allocatable.ts";
import { DISK, type ResourceName } from "../../../karpenter/scheduling/amounts.ts";
import { Offer } from "../../../karpenter/scheduling/offer.ts";
import { WHOLE_QUANTITY } from "../../../karpenter/validation/expressions.ts";
import { nodeClass, nodePool, nodePoolV1 } from "../../resources/index.ts";
import { familyOf } from "../node-class/family-of.ts";
import { ARCHITECTURES, imagesAreFor } from "../node-class/image-architecture.ts";
import { isOfReferencedKind, referencedName } from "../node-class/reference.ts";
import { isAwsPool } from "../requirements/providers.ts";
import { numberAt, readAmount, readAmounts } from "./inputs.ts";
import { needsOf } from "./needs.ts";
import { kubeletOf, poolOf } from "./pool.ts";
import { holdsUnknown, mapsIn, pairTester, reader, tester } from "./reading.ts";

const IMAGE_TESTS = ARCHITECTURES.map((name) => [name, tester(nodeClass, (own) => imagesAreFor(own, name))] as const);

const poolKubelet = reader(nodePool, ({ resource }) => kubeletOf(resource));
const isReferenced = pairTester(nodePool, nodeClass, (pool, own) =>
  all(isAwsPool(pool), isOfReferencedKind(pool, own)),
);

export const classNameOf = reader(nodePool, referencedName);

/** Nothing unless exactly one is meant. */
export function classOf(pool: DataMap, classes: readonly DataMap[]): DataMap | undefined {
  const name = classNameOf(pool);
  const matches = classes.filter((each) => entryOf(each.metadata, "name") === name && isReferenced(pool, each));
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
function holdsExpression(kubelet: Data | undefined): boolean {
  const reservations = ["kubeReserved", "systemReserved"].map((name) => entryOf(kubelet, name)).filter(isMap);
  const isExpression = (amount: Data | undefined): boolean =>
    typeof amount === "string" && !WHOLE_QUANTITY.test(amount);
  return typeof entryOf(kubelet, "maxPods") === "string" || reservations.flatMap(Object.values).some(isExpression);
}

export function kubeletFor(pool: DataMap, ownClass: DataMap | undefined): Data | undefined {
  return pool.apiVersion === nodePoolV1.apiVersion ? entryOf(ownClass?.spec, "kubelet") : poolKubelet(pool);
}

export function settingsOf(pool: DataMap, ownClass: DataMap | undefined): NodeSettings {
  const family = ownClass && familyOf(ownClass);
  const kubelet = kubeletFor(pool, ownClass);
  const threshold = (resource: ResourceName, signal: string): number | string | undefined => {
    const written = entryOf(entryOf(kubelet, "evictionHard"), signal);
    if (written === undefined || (typeof written === "string" && written.endsWith("%"))) return written;
    return readAmount(resource, written) ?? 0;
  };
  return {
    family,
    architecture: ownClass && IMAGE_TESTS.find(([, test]) => test(ownClass))?.[0],
    hasKnownOverheads: family !== undefined && !holdsUnknown(kubelet) && !holdsExpression(kubelet),
    maxPods: numberAt(kubelet, "maxPods"),
    podsPerCore: numberAt(kubelet, "podsPerCore"),
    kubeReserved: readAmounts(entryOf(kubelet, "kubeReserved")),
    systemReserved: readAmounts(entryOf(kubelet, "systemReserved")),
    evictionHard: { memory: threshold("memory", "memory.available"), [DISK]: threshold(DISK, "nodefs.available") },
    volume: family ? volumeOf(ownClass?.spec, family) : Infinity,
    usesInstanceStore: entryOf(ownClass?.spec, "instanceStorePolicy") === "RAID0",
  };
}

export function offerOf(pool: DataMap, ownClass: DataMap | undefined, daemonSets: readonly DataMap[]): Offer {
  return new Offer(poolOf(pool), settingsOf(pool, ownClass), daemonSets.map(needsOf));
}
