export const MI = 2 ** 20;
export const GI = 2 ** 30;
export const DISK = "ephemeral-storage";

/** By resource, in whole numbers so that sums are exact: CPU is in thousandths, and memory and disk are in bytes. */
export type Amounts = ReadonlyMap<string, number>;

export const NOTHING: Amounts = new Map();

export const isHugePages = (resource: string): boolean => resource.startsWith("hugepages-");

const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?:([KMGTPE])i|([numkMGTPE]))?$/;

/** Nothing if it is no Kubernetes quantity. */
export function readAmount(resource: string, quantity: unknown): number | undefined {
  const text = typeof quantity === "number" || typeof quantity === "string" ? String(quantity) : "";
  const [, number, binary, decimal = " "] = QUANTITY.exec(text) ?? [];
  if (number === undefined) return undefined;
  const scale = binary ? 1024 ** " KMGTPE".indexOf(binary) : 1000 ** ("num kMGTPE".indexOf(decimal) - 3);
  return Math.round(Number(number) * scale * (resource === "cpu" ? 1000 : 1));
}

/** A resource that only one side has keeps its amount. */
export function combined(left: Amounts, right: Amounts, combine: (left: number, right: number) => number): Amounts {
  const result = new Map(left);
  for (const [resource, amount] of right) {
    const other = left.get(resource);
    result.set(resource, other === undefined ? amount : combine(other, amount));
  }
  return result;
}

export function added(left: Amounts, right: Amounts): Amounts {
  return combined(left, right, (first, second) => first + second);
}

/** Rounded down, so that what is on offer never reads as enough. */
export function describeAmount(resource: string, amount: number): string {
  if (resource === "cpu") return String(amount / 1000);
  if (resource !== "memory" && resource !== DISK && !isHugePages(resource)) return String(amount);
  return amount < GI ? `${Math.floor(amount / MI)}Mi` : `${Math.floor((amount / GI) * 100) / 100}Gi`;
}
