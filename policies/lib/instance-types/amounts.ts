import { convert } from "../../../codegen/evaluate/convert.ts";

export const MI = 2 ** 20;
export const GI = 2 ** 30;
export const DISK = "ephemeral-storage";

/** The devices that Karpenter counts from an instance type alone. */
export const DEVICES = ["nvidia.com/gpu", "amd.com/gpu", "aws.amazon.com/neuron", "aws.amazon.com/neuroncore"] as const;
export const RESOURCES = [...DEVICES, "cpu", "memory", DISK, "pods"] as const;
export type ResourceName = (typeof RESOURCES)[number];

/** Whole numbers, so that sums are exact: CPU is in thousandths, and memory and disk are in bytes. */
export type Amounts = Readonly<Record<ResourceName, number>>;

export function amounts(amountOf: (resource: ResourceName) => number): Amounts {
  const found: Partial<Record<ResourceName, number>> = {};
  for (const resource of RESOURCES) found[resource] = amountOf(resource);
  return found as Amounts;
}

export const NOTHING = amounts(() => 0);

export function added(left: Amounts, right: Amounts): Amounts {
  return amounts((resource) => left[resource] + right[resource]);
}

export function covers(room: Amounts, wanted: Amounts): boolean {
  return RESOURCES.every((resource) => wanted[resource] <= room[resource]);
}

export function readAmount(resource: ResourceName, quantity: unknown): number | undefined {
  const amount = convert("quantity", quantity);
  return amount === undefined ? undefined : Math.round(resource === "cpu" ? amount * 1000 : amount);
}

/** Rounded down, so that what is on offer never reads as enough. */
export function describeAmount(resource: ResourceName, amount: number): string {
  if (resource === "cpu") return String(amount / 1000);
  if (resource !== "memory" && resource !== DISK) return String(amount);
  return amount < GI ? `${Math.floor(amount / MI)}Mi` : `${Math.floor((amount / GI) * 100) / 100}Gi`;
}
