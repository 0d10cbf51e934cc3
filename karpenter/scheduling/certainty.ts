// The table ages and EC2 grows. This is what holds whatever types the table lacks.
import { agreesWith, type Constraint } from "./constraints.ts";
import { table, type Labels } from "./instance-types.ts";
import { ARCH, FAMILY, label, NAME_PARTS, partOf, TYPE } from "./labels.ts";

const OF_MAKER = [label("cpu-manufacturer"), ARCH];
const OF_FAMILY = [...OF_MAKER, FAMILY, ...["category", "generation", "gpu-manufacturer"].map(label)];
const OF_TYPE = [...OF_FAMILY, TYPE, ...["size", "cpu", "memory", "gpu-count", "hypervisor", "local-nvme"].map(label)];

/** The labels that a known value of each key settles for all time. Speeds and the names of devices get revised. */
const SETTLED_BY = new Map([
  [TYPE, OF_TYPE],
  [FAMILY, OF_FAMILY],
  [label("cpu-manufacturer"), OF_MAKER],
]);

function unknownValues({ key, values }: Constraint): string[] {
  return values.filter((value) => !table().values.get(key)?.has(value));
}

/** The written constraints that the table judges as EC2 will, because one of them lists only what the table has. */
export function certainOf(constraints: readonly Constraint[]): Constraint[] {
  const written = constraints.filter(({ path }) => path);
  const lists = written.filter((each) => each.operator === "In" && unknownValues(each).length === 0);
  const settled = lists.flatMap(({ key }) => SETTLED_BY.get(key) ?? []);
  return written.filter(({ key }) => settled.includes(key));
}

/** Keys whose unknown values may mean new hardware, from the one that says most. */
const NAMING_KEYS = [TYPE, FAMILY, ...["category", "generation", "size", "gpu-name", "accelerator-name"].map(label)];

function labelsImpliedBy(key: string, value: string): Labels {
  const parts = (key === TYPE || key === FAMILY ? NAME_PARTS : []).flatMap((part) => {
    const implied = partOf(value, part);
    return implied === undefined ? [] : [[label(part.label), implied] as const];
  });
  return new Map([...parts, [key, value]]);
}

/** The listed types, families and the like that the table lacks, and that nothing else plainly excludes. */
export function strangersIn(constraints: readonly Constraint[]): string[] {
  const lists = constraints.filter(({ key, operator }) => operator === "In" && NAMING_KEYS.includes(key));
  const narrowest = [TYPE, FAMILY].find((key) => lists.some((list) => list.key === key));
  const strangers = lists
    .filter(({ key }) => narrowest === undefined || key === narrowest)
    .flatMap((list) =>
      unknownValues(list).filter((value) => agreesWith(constraints, labelsImpliedBy(list.key, value))),
    );
  return [...new Set(strangers)];
}
