// Settings in user data that Karpenter writes over, other than the pod limit and the taints.
import type { Problem } from "../problem.ts";
import { isMasked } from "./masked.ts";
import { isRecord, valueAt, type Parsed } from "./shapes.ts";

/** The fields of `spec.kubelet`, with Bottlerocket's names for them. */
const BOTTLEROCKET_NAMES: Readonly<Record<string, string>> = {
  clusterDNS: "cluster-dns-ip",
  systemReserved: "system-reserved",
  kubeReserved: "kube-reserved",
  evictionHard: "eviction-hard",
  evictionSoft: "eviction-soft",
  evictionSoftGracePeriod: "eviction-soft-grace-period",
  evictionMaxPodGracePeriod: "eviction-max-pod-grace-period",
  imageGCHighThresholdPercent: "image-gc-high-threshold-percent",
  imageGCLowThresholdPercent: "image-gc-low-threshold-percent",
  cpuCFSQuota: "cpu-cfs-quota-enforced",
};

/** nodeadm merges maps key by key, while for Bottlerocket Karpenter replaces the whole map. */
function isLost(written: unknown, winner: unknown, merges: boolean): boolean {
  if ([written, ...[winner].flat()].some(isMasked)) return false;
  if (!isRecord(written)) return String(written) !== String(Array.isArray(winner) && !merges ? winner[0] : winner);
  return Object.entries(written).some(([key, value]) => {
    const rival = valueAt(winner, [key]);
    return rival === undefined ? !merges : isLost(value, rival, merges);
  });
}

function replaced(parsed: Parsed, path: string[], winner?: unknown, merges = false): Problem[] {
  const written = valueAt(parsed.value, path);
  if (written === undefined || (winner !== undefined && !isLost(written, winner, merges))) return [];
  return [{ message: `Karpenter overwrites ${path.join(".")} with its own value.`, offset: parsed.offsetOf?.(path) }];
}

/** Karpenter finds the DNS address by itself, and writes the others only if `spec.kubelet` has them. */
function writtenFields(kubelet: unknown, names: readonly string[]): [name: string, value: unknown][] {
  return names
    .map((name): [string, unknown] => [name, valueAt(kubelet, [name]) ?? undefined])
    .filter(([name, value]) => value !== undefined || name === "clusterDNS");
}

export function replacedInNodeConfig(config: Parsed, kubelet: unknown): Problem[] {
  return [
    ...["name", "apiServerEndpoint", "certificateAuthority", "cidr"].flatMap((name) =>
      replaced(config, ["spec", "cluster", name]),
    ),
    ...writtenFields(kubelet, [...Object.keys(BOTTLEROCKET_NAMES), "podsPerCore"]).flatMap(([name, value]) =>
      replaced(config, ["spec", "kubelet", "config", name], value, true),
    ),
  ];
}

export function replacedInToml(toml: Parsed, kubelet: unknown): Problem[] {
  const at = (name = ""): string[] => ["settings", "kubernetes", name];
  return [
    ...["cluster-name", "api-server", "cluster-certificate"].flatMap((name) => replaced(toml, at(name))),
    ...writtenFields(kubelet, Object.keys(BOTTLEROCKET_NAMES)).flatMap(([name, value]) =>
      replaced(toml, at(BOTTLEROCKET_NAMES[name]), value),
    ),
  ];
}
