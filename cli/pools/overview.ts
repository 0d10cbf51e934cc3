// What `karplint pools --format json` prints. docs/pools.md makes it a contract: add fields, and change none.
// Every field is always there, and `null` means that it does not apply or is not known.
import type { Reason } from "../../policies/lib/disruption/budgets.ts";
import type { ResourceName } from "../check/report.ts";
import type { Skipped } from "../input/source.ts";

export interface Overview {
  readonly pools: readonly PoolOverview[];
  readonly skipped: readonly Skipped[];
  readonly summary: { readonly files: number; readonly resources: number; readonly pools: number };
}

export interface Located {
  readonly resource: ResourceName;
  readonly file: string;
  readonly line: number;
}

export interface PoolOverview extends Located {
  readonly provider: "aws" | "auto-mode" | "other";
  /** `found` is whether its settings were taken into account. */
  readonly nodeClass: { readonly name: string; readonly found: boolean } | null;
  readonly instanceTypes: InstanceTypes | null;
  readonly capacityTypes: readonly string[] | null;
  /** Those that the pool's labels and taints do not rule out. */
  readonly workloads: readonly Tenant[];
  readonly disruption: Disruption;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface InstanceTypes {
  readonly count: number;
  /** If not, a requirement could not be read, and the pool may allow fewer. */
  readonly exact: boolean;
  readonly names: readonly string[];
  readonly families: readonly string[];
  readonly architectures: readonly string[];
  readonly cpu: Range | null;
  readonly memoryMiB: Range | null;
  /** Listed types, families and the like that the table lacks. They are not counted. */
  readonly unknown: readonly string[];
}

export type Fit = "fits" | "maybe" | "no-instance-type";

export interface Tenant extends Located {
  readonly fit: Fit;
}

export interface Mechanism {
  readonly enabled: boolean | null;
  readonly limitedByBudgets: boolean;
}

export interface Disruption {
  readonly consolidation: Mechanism & { readonly policy: string | null; readonly afterSeconds: number | null };
  readonly drift: Mechanism;
  readonly expiry: Mechanism & { readonly afterSeconds: number | null };
  readonly spotInterruption: Mechanism;
  /** Every node is annotated to be left alone, which stops consolidation and drift. */
  readonly doNotDisrupt: boolean | null;
  /** With `enabled`, a drain ends by force after that long. */
  readonly terminationGracePeriod: { readonly enabled: boolean | null; readonly seconds: number | null };
  readonly budgets: Budgets;
}

export interface Budgets {
  /** Only `default` and `set` have weeks. */
  readonly state: "default" | "set" | "invalid" | "unknown" | "unsupported";
  readonly weeks: readonly Week[];
}

export interface Week {
  readonly reason: Reason | "Expired";
  readonly unlimitedMinutes: number;
  /** They cover each day from Monday to Sunday, in order. */
  readonly windows: readonly Window[];
  /** Budgets that go by the date, so that no one week shows them. They only ever tighten the windows. */
  readonly byDate: readonly { readonly nodes: string; readonly schedule: string; readonly duration: string }[];
}

export interface Window {
  readonly day: string;
  /** In UTC. `to` is not part of the window, and is `24:00` at the end of a day. */
  readonly from: string;
  readonly to: string;
  readonly limit: "none" | "capped" | "blocked";
  /** With `capped`, a percentage, a count or both. The lower applies. */
  readonly nodes: readonly string[];
}
