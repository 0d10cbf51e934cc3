// Karpenter decodes Bottlerocket's TOML into its own types, sets what it knows, and writes it all anew.
import { normalDuration } from "../../go.ts";
import { has } from "../../releases/versions.ts";
import { BOTTLEROCKET_NAMES, keptBootstrapCommands, keptKubernetesSettings } from "../bottlerocket.ts";
import { isRecord, keptBy, mapValues, valueAt, type Values } from "../shapes.ts";
import { firstDnsAddress, type Launch } from "./launch.ts";

/** Karpenter writes these fields even where they are not set. */
const ZERO_VALUES = {
  "bootstrap-commands": { commands: [], mode: "", essential: false },
  "credential-providers": { "image-patterns": [] },
  "memory-manager-reserved-memory": { enabled: false },
};

function convertedSetting(launch: Launch, name: string): unknown {
  const value = launch.kubelet[name];
  if (name === "clusterDNS") return firstDnsAddress(launch);
  if (name === "evictionSoftGracePeriod" && isRecord(value)) return mapValues(value, normalDuration);
  if (typeof value !== "number") return value ?? undefined;
  return name.startsWith("imageGC") ? String(value) : BigInt(Math.trunc(value));
}

/** What Karpenter sets under `settings.kubernetes`. Its labels join the user's, and the rest replaces theirs. */
export function karpentersSettings(launch: Launch): Values {
  const kept = keptKubernetesSettings(launch.release);
  const taints = new Map<string, string[]>();
  for (const { key, value = "", effect } of launch.taints) {
    taints.set(key, [...(taints.get(key) ?? []), `${value}:${effect}`]);
  }
  const fromKubelet = Object.entries(BOTTLEROCKET_NAMES)
    .map(([name, own]) => [own, convertedSetting(launch, name)] as const)
    .filter(([own, value]) => value !== undefined && own in kept);
  return {
    "cluster-name": launch.cluster.name,
    "api-server": launch.cluster.endpoint,
    "cluster-certificate": launch.cluster.certificate,
    "node-labels": launch.labels,
    "node-taints": Object.fromEntries(taints),
    ...Object.fromEntries(fromKubelet),
  };
}

export const RAID0_COMMAND = "000-mount-instance-storage";

function raid0Command({ imageVersion = "", release }: Launch): Values {
  const [, major = "0", minor = "0"] = /^v*(\d+)\.(\d+)\./.exec(imageVersion) ?? [];
  const hasDefaultFolders = imageVersion === "latest" || Number(major) * 1000 + Number(minor) >= 1046;
  const folders =
    hasDefaultFolders && has(release, "bottlerocketDefaultBind")
      ? []
      : ["--dirs", "/var/lib/containerd", "/var/lib/kubelet", "/var/log/pods"];
  const storage = ["apiclient", "ephemeral-storage"];
  return {
    commands: [
      [...storage, "init"],
      [...storage, "bind", ...folders],
    ],
    mode: "always",
    essential: true,
  };
}

function withZeroValues(table: Values): Values {
  return mapValues(table, (entries, name) => {
    const zeros = valueAt(ZERO_VALUES, [name]);
    return isRecord(zeros) && isRecord(entries)
      ? mapValues(entries, (entry) => Object.assign({}, zeros, entry))
      : entries;
  });
}

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

/** The `settings` table that the node gets, given the user's, whose types must be right. */
export function mergedSettings(launch: Launch, users: Values): Values {
  const { release } = launch;
  const kept = keptBy(users.kubernetes ?? {}, { fields: keptKubernetesSettings(release), ignoresCase: true }) as Values;
  const own = karpentersSettings(launch);
  const labels = Object.assign({}, kept["node-labels"], own["node-labels"]);
  const kubernetes = Object.entries({ ...withZeroValues(kept), ...own, "node-labels": labels });
  const shape = keptBootstrapCommands(release);
  const commands = shape && {
    ...(keptBy(users["bootstrap-commands"], shape) as Values | undefined),
    ...(launch.usesRaid0 && { [RAID0_COMMAND]: raid0Command(launch) }),
  };
  return {
    ...users,
    kubernetes: Object.fromEntries(kubernetes.filter(([, value]) => !isEmpty(value))),
    ...(commands && !isEmpty(commands) && withZeroValues({ "bootstrap-commands": commands })),
  };
}
