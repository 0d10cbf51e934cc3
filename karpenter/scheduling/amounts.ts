export const MI = 2 ** 20;
export const GI = 2 ** 30;
export const DISK = "ephemeral-storage";

/** The devices that Karpenter counts from an instance type alone. */
export const DEVICES = ["nvidia.com/gpu", "amd.com/gpu", "aws.amazon.com/neuron", "aws.amazon.com/neuroncore"] as const;
export const RESOURCES = [...DEVICES, "cpu", "memory", DISK, "pods"] as const;
export type ResourceName = (typeof RESOURCES)[number];

/** Whole numbers, so that sums are exact: CPU is in thousandths, and memory and disk are in bytes. */
export type Amounts = Readonly<Record<ResourceName, number>>;

export function amounts<Amount>(amountOf: (resource: ResourceName) => Amount): Record<ResourceName, Amount> {
  const found = {} as Record<ResourceName, Amount>;
  for (const resource of RESOURCES) found[resource] = amountOf(resource);
  return found;
}

export const NOTHING: Amounts = amounts(() => 0);

export function added(left: Amounts, right: Amounts): Amounts {
  return amounts((resource) => left[resource] + right[resource]);
}

export function covers(room: Amounts, wanted: Amounts): boolean {
  return RESOURCES.every((resource) => wanted[resource] <= room[resource]);
}

/** Rounded down, so that what is on offer never reads as enough. */
export function describeAmount(resource: ResourceName, amount: number): string {
  if (resource === "cpu") return String(amount / 1000);
  if (resource !== "memory" && resource !== DISK) return String(amount);
  return amount < GI ? `${Math.floor(amount / MI)}Mi` : `${Math.floor((amount / GI) * 100) / 100}Gi`;
}
