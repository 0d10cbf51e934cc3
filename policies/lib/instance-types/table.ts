// The EC2 instance types in Karpenter's reference. docs/instance-types.md credits it and says how to refresh the table.
import { AWS_LABEL_DOMAIN } from "../well-known-labels.ts";
import csv from "./table.csv";

export const TYPE = "node.kubernetes.io/instance-type";
export const ARCH = "kubernetes.io/arch";
export const OS = "kubernetes.io/os";

export const label = (name: string): string => `${AWS_LABEL_DOMAIN}/instance-${name}`;
export const FAMILY = label("family");

export type Labels = ReadonlyMap<string, string>;

export interface InstanceType {
  readonly name: string;
  readonly labels: Labels;
  readonly cpu: number;
  readonly memoryMiB: number;
  /** What is left for pods on AL2023 with default settings, as quantities. */
  readonly allocatable: Labels;
  /** How many pods get an address from the VPC CNI without prefix delegation. */
  readonly eniPods: number;
}

interface Table {
  readonly types: readonly InstanceType[];
  /** For each label that depends on the type alone, the values that it takes. */
  readonly values: ReadonlyMap<string, ReadonlySet<string>>;
}

const ALLOCATABLE = "allocatable:";

function parse(): Table {
  const [columns = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const values = new Map<string, Set<string>>();
  const types = rows.map((cells): InstanceType => {
    const [labels, allocatable] = [new Map<string, string>(), new Map<string, string>()];
    columns.forEach((column, index) => {
      const cell = cells[index] ?? "";
      // Metal has the hypervisor label, with an empty value. The system comes from the image.
      if ((cell === "" && column !== label("hypervisor")) || column === OS) return;
      if (column.startsWith(ALLOCATABLE)) return void allocatable.set(column.slice(ALLOCATABLE.length), cell);
      labels.set(column, cell);
      values.set(column, (values.get(column) ?? new Set<string>()).add(cell));
    });
    return {
      name: labels.get(TYPE) ?? "",
      labels,
      cpu: Number(labels.get(label("cpu"))),
      memoryMiB: Number(labels.get(label("memory"))),
      allocatable,
      eniPods: Number(allocatable.get("pods")),
    };
  });
  return { types, values };
}

let parsed: Table | undefined;

/** Parsed on first use, so that input without a pool does not pay for it. */
export function table(): Table {
  return (parsed ??= parse());
}
