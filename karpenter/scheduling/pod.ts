// What a pod asks of a node. Paths start at the pod's spec.
import type { Path } from "../problem.ts";
import { added, combined, isHugePages, NOTHING, type Amounts } from "./amounts.ts";
import { tableKey, type Constraint } from "./constraints.ts";
import { domainOf, type Pool } from "./pool.ts";
import { UNREADY_TAINTS, type Toleration } from "./taints.ts";

/** A node must meet all of it. */
export type Term = readonly Constraint[];

export interface HostPort {
  readonly port: number;
  readonly protocol: string;
  /** Empty for every address. */
  readonly address: string;
  readonly path: Path;
}

/** A spread constraint with `DoNotSchedule`, or a required term of pod affinity or anti-affinity. */
export interface TopologyRule {
  readonly kind: "spread" | "affinity" | "anti-affinity";
  readonly key: string;
  /** Its selector matches the pod itself. */
  readonly selectsItself: boolean;
  readonly maxSkew: number;
  readonly minDomains: number;
  readonly honorsTaints: boolean;
  readonly path: Path;
}

export interface Pod {
  /** Its `nodeSelector`, with that of its RuntimeClass. */
  readonly selector: Term;
  /** The required terms of its node affinity, of which one must hold. Without any, it has one that is empty. */
  readonly terms: readonly Term[];
  /** The first term that has `matchFields`. */
  readonly fieldsPath?: Path;
  /** Its preferred terms, the heaviest first. */
  readonly preferences: readonly Term[];
  readonly hasSoftTopology: boolean;
  readonly tolerations: readonly Toleration[];
  /** Those that admission adds. A DaemonSet's template lacks them. */
  readonly addedTolerations: readonly Toleration[];
  readonly requests: Amounts;
  readonly hostPorts: readonly HostPort[];
  readonly topology: readonly TopologyRule[];
  /** For each volume that is tied to a place, the terms of which one must hold. */
  readonly volumes: readonly (readonly Term[])[];
  /** What could not be read or found. Where something is missing, the rest asks for less than the pod does. */
  readonly missing: readonly string[];
}

/** A pod's keys are read as the AWS provider reads them. Auto Mode has its instance labels in another domain. */
export function inDomainOf({ provider }: Pool, term: Term): Term {
  return provider === "aws" ? term : term.map((each) => ({ ...each, key: tableKey(each.key, domainOf(provider)) }));
}

export function portsCollide(left: HostPort, right: HostPort): boolean {
  const sharesAddress = left.address === right.address || left.address === "" || right.address === "";
  return left.port === right.port && left.protocol === right.protocol && sharesAddress;
}

interface Requests {
  readonly containers: readonly Amounts[];
  readonly initContainers: readonly (readonly [requests: Amounts, isSidecar: boolean])[];
  readonly ofPod: { readonly requests: Amounts; readonly limits: Amounts };
  readonly overhead: Amounts;
}

/** Sidecars run on from their start, and each other init container runs alone beside the sidecars before it. */
export function podRequests({ containers, initContainers, ofPod, overhead }: Requests): Amounts {
  let [sidecars, peak] = [NOTHING, NOTHING];
  for (const [requests, isSidecar] of initContainers) {
    const running = added(sidecars, requests);
    peak = combined(peak, running, Math.max);
    if (isSidecar) sidecars = running;
  }
  const total = new Map(combined(peak, containers.reduce(added, sidecars), Math.max));
  const isOfPod = ([resource]: readonly [string, number]): boolean =>
    resource === "cpu" || resource === "memory" || isHugePages(resource);
  // The pod's own limit stands in for its request only where no container has one.
  const defaults = [...ofPod.limits].filter(([resource]) => !total.has(resource));
  for (const [resource, amount] of [...defaults, ...ofPod.requests].filter(isOfPod)) total.set(resource, amount);
  return added(total.set("pods", 1), overhead);
}

/** EKS has the plugin on that tolerates a taint named for each extended resource. Every pod gets the other two. */
export function tolerationsFromAdmission(resources: Iterable<string>): Toleration[] {
  const tolerate = (effect: string) => (key: string) => ({ key, operator: "Exists", value: "", effect });
  return [
    ...[...resources].filter((name) => name.includes("/")).map(tolerate("NoSchedule")),
    ...UNREADY_TAINTS.map(tolerate("")),
  ];
}
