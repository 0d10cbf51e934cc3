// What a workload's pods ask of a node.
import { added, amounts, NOTHING, type Amounts } from "./amounts.ts";
import type { Constraint } from "./constraints.ts";
import type { Pool } from "./pool.ts";

export interface Needs {
  readonly requests: Amounts;
  /** Equal for workloads that the same pools and types rule out. */
  readonly selection: string;
  /** Its selectors hold no placeholder. */
  readonly isExact: boolean;
  /** Whether the pool's labels or taints keep the pods off, if that is known. */
  isRuledOutBy(pool: Pool): boolean | undefined;
  /** A node must meet every constraint of one of these. The domain is that of the provider's labels. */
  alternatives(domain: string): Constraint[][];
}

interface Requests {
  readonly containers: readonly Amounts[];
  readonly initContainers: readonly (readonly [requests: Amounts, isSidecar: boolean])[];
  readonly ofPod: Partial<Amounts>;
  readonly overhead: Partial<Amounts>;
}

/** Sidecars run on from their start, and each other init container runs alone beside the sidecars before it. */
export function podRequests({ containers, initContainers, ofPod, overhead }: Requests): Amounts {
  let sidecars = NOTHING;
  const stages = initContainers.map(([requests, isSidecar]) => {
    const running = added(sidecars, requests);
    if (isSidecar) sidecars = running;
    return running;
  });
  const running = containers.reduce(added, sidecars);
  return amounts((resource) => {
    if (resource === "pods") return 1;
    const peak = stages.reduce((most, stage) => Math.max(most, stage[resource]), running[resource]);
    return Math.max(peak, ofPod[resource] ?? 0) + (overhead[resource] ?? 0);
  });
}
