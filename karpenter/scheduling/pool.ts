// A pool by itself, without its node class.
import type { Amounts } from "./amounts.ts";
import { agreesWith, constraint, typesAllowedBy, type Constraint } from "./constraints.ts";
import type { InstanceType } from "./instance-types.ts";
import {
  ARCH,
  AUTO_MODE_GROUP,
  AWS_LABEL_DOMAIN,
  CAPACITY_TYPE_LABEL,
  FAMILY,
  GPU_PRESENT_LABEL,
  label,
  OS,
  TYPE,
} from "./labels.ts";
import type { Taint } from "./taints.ts";

export interface Pool {
  /** For messages. */
  readonly name: string;
  /** Otherwise it is a placeholder. */
  readonly isNamed: boolean;
  readonly provider: "aws" | "auto-mode" | "other";
  readonly isProvisioner: boolean;
  readonly className?: string;
  /** It keeps a fixed number of nodes. */
  readonly isStatic: boolean;
  readonly taints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
  readonly limits: Amounts;
  /** No taint or limit holds a placeholder. Those that do are left out. */
  readonly isFilledIn: boolean;
  /** Its requirements and labels. */
  readonly constraints: readonly Constraint[];
  /** Every constraint could be read. Otherwise the pool may allow fewer types. */
  readonly isExact: boolean;
  readonly types: readonly InstanceType[];
}

/** That of the instance labels which the provider reads. */
export function domainOf(provider: Pool["provider"]): string {
  return provider === "auto-mode" ? AUTO_MODE_GROUP : AWS_LABEL_DOMAIN;
}

/** `undefined` stands for a constraint that cannot be read. */
export function poolWith(
  pool: Omit<Pool, "constraints" | "isExact" | "types">,
  written: (Constraint | undefined)[],
): Pool {
  const constraints = written.filter((each) => each !== undefined);
  const types = pool.provider === "other" ? [] : typesAllowedBy(constraints);
  const isExact = written.every((each) => each !== undefined && each.key !== GPU_PRESENT_LABEL);
  return { ...pool, constraints, isExact, types };
}

/** What the AWS provider's webhook requires of a Provisioner that has no requirement on the key. */
export const PROVISIONER_DEFAULTS = { [OS]: "linux", [ARCH]: "amd64", [CAPACITY_TYPE_LABEL]: "on-demand" };

/** It also picks the types, if no requirement does. One that cannot be read may be on any key. */
export function provisionerDefaults(requirements: readonly (Constraint | undefined)[]): Constraint[] {
  const lacks = (...keys: string[]): boolean => requirements.every((each) => each && !keys.includes(each.key));
  const [category, generation] = [label("category"), label("generation")];
  const ofTypes = [constraint(category, "In", ["c", "m", "r"]), constraint(generation, "Gt", ["2"])];
  return Object.entries(PROVISIONER_DEFAULTS)
    .flatMap(([key, value]) => (lacks(key) ? [constraint(key, "In", [value])] : []))
    .concat(lacks(TYPE, FAMILY, category, generation) ? ofTypes : [])
    .map((added) => ({ ...added, text: `the default ${added.text}` }));
}

/** Reserved capacity takes a node class that selects some, or a pool that asks for it by name. */
export function capacityTypesOf({ constraints, isExact }: Pool, selectsReservations: boolean): string[] | null {
  const own = constraints.filter(({ key }) => key === CAPACITY_TYPE_LABEL);
  if (!isExact && !own.some(({ operator }) => operator === "In")) return null;
  const mayReserve = selectsReservations || own.some(({ values }) => values.includes("reserved"));
  return [...(mayReserve ? ["reserved"] : []), "spot", "on-demand"].filter((name) =>
    agreesWith(own, new Map([[CAPACITY_TYPE_LABEL, name]])),
  );
}
