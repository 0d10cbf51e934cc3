// The settings of Bottlerocket, as Karpenter decodes them and as Bottlerocket itself does.
import type { Problem } from "../problem.ts";
import { lacks, oncePerRelease, type Release } from "../releases/versions.ts";
import { isBase64 } from "./formats.ts";
import { each, isRecord, STRING_MAP, STRINGS, valueAt, wrongTypes } from "./shapes.ts";
import type { Fields, Parsed, Shape } from "./shapes.ts";

/** Bottlerocket's names for the fields of `spec.kubelet` that Karpenter passes on. */
export const BOTTLEROCKET_NAMES: Readonly<Record<string, string>> = {
  maxPods: "max-pods",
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

const open = (fields: Fields): Shape => ({ fields, open: true });

const STATIC_PODS: Shape = { mapOf: { fields: { enabled: "boolean", manifest: "string" } } };
const BOOTSTRAP_COMMANDS: Shape = {
  mapOf: { fields: { commands: { listOf: STRINGS }, mode: "string", essential: "boolean" } },
};

/** Under `settings.kubernetes`, by the release of Karpenter that first keeps them. */
const KUBERNETES_SINCE: Readonly<Record<string, Fields>> = {
  "0.0.0": {
    ...each(
      "string",
      `api-server cloud-provider cluster-certificate cluster-name cluster-dns-ip container-log-max-size cpu-manager-policy
      cpu-manager-reconcile-period topology-manager-scope image-gc-high-threshold-percent image-gc-low-threshold-percent`,
    ),
    ...each(
      "integer",
      "max-pods registry-qps registry-burst event-qps event-burst kube-api-qps kube-api-burst container-log-max-files",
    ),
    ...each(STRING_MAP, "node-labels eviction-hard kube-reserved system-reserved"),
    "node-taints": { mapOf: STRINGS },
    "static-pods": STATIC_PODS,
    "allowed-unsafe-sysctls": STRINGS,
    "server-tls-bootstrap": "boolean",
  },
  "0.29.1": { "cpu-cfs-quota-enforced": "boolean" },
  "0.31.0": each("string", "shutdown-grace-period shutdown-grace-period-for-critical-pods"),
  "0.34.0": {
    "credential-providers": {
      mapOf: {
        fields: { enabled: "boolean", "cache-duration": "string", "image-patterns": STRINGS, environment: STRING_MAP },
      },
    },
  },
  "0.37.0": { ...each("string", "cluster-domain topology-manager-policy"), "seccomp-default": "boolean" },
  "1.0.0": { "pod-pids-limit": "integer" },
  "1.2.2": { "device-ownership-from-security-context": "boolean" },
  "1.5.0": {
    ...each(STRING_MAP, "eviction-soft eviction-soft-grace-period"),
    "eviction-max-pod-grace-period": "integer",
    "single-process-oom-kill": "boolean",
  },
  "1.6.0": { "container-log-max-workers": "integer", "container-log-monitor-interval": "string" },
  "1.9.0": {
    ...each("integer", "ids-per-pod log-level"),
    "hostname-override-source": "string",
    "cpu-manager-policy-options": STRINGS,
  },
  "1.10.0": { "memory-manager-policy": "string" },
  "1.13.0": {
    "topology-manager-policy-options": {
      fields: { "prefer-closest-numa-nodes": "boolean", "max-allowable-numa-nodes": "integer" },
    },
  },
  "1.15.0": {
    "memory-manager-reserved-memory": {
      mapOf: { fields: { enabled: "boolean", ...each("string", "memory hugepages-2Mi hugepages-1Gi") } },
    },
  },
  "1.16.0": { "memory-swap-behavior": "string" },
};

/** Bottlerocket has these under `settings.kubernetes`, and no release of Karpenter does. */
const KUBERNETES_NEVER_KEPT: Fields = {
  ...each(
    "string",
    `authentication-mode bootstrap-token image-minimum-gc-age image-maximum-gc-age provider-id server-certificate server-key
    reserved-cpus node-ip pod-infra-container-image hostname-override`,
  ),
  ...each("boolean", "standalone-mode static-pods-enabled fail-cgroup-v1"),
  "max-parallel-image-pulls": "integer",
};

const merged = (groups: readonly Fields[]): Fields => Object.assign({}, ...groups);

const ALL_KUBERNETES = merged([...Object.values(KUBERNETES_SINCE), KUBERNETES_NEVER_KEPT]);

export const keptKubernetesSettings = oncePerRelease((release): Fields => {
  const releases = Object.entries(KUBERNETES_SINCE).filter(([since]) => !release.runs("karpenter", `<${since}`));
  return merged(releases.map(([, fields]) => fields));
});

export function droppedKubernetesSettings(release: Release): string[] {
  const kept = keptKubernetesSettings(release);
  return Object.keys(ALL_KUBERNETES).filter((name) => !(name in kept));
}

export function keptBootstrapCommands(release: Release): Shape | undefined {
  return lacks(release, "bottlerocketRaid0") ? undefined : BOOTSTRAP_COMMANDS;
}

/** Karpenter decodes these into types of its own, and passes the other tables of `settings` on as they are. */
export function karpenterShape(release: Release): Shape {
  const kubernetes: Shape = { fields: keptKubernetesSettings(release), ignoresCase: true };
  const commands = keptBootstrapCommands(release);
  return { fields: { settings: open({ kubernetes, ...(commands && { "bootstrap-commands": commands }) }) } };
}

/** A word in capitals may be left for `sed` to replace. */
const BASE64: Shape = { text: (text) => isBase64(text) || /^[A-Z\d_]+$/.test(text), is: "base64" };
const MODE: Shape = { text: (text) => ["off", "once", "always"].includes(text), is: "off, once or always" };
const CONTAINER: Fields = { source: "string", "user-data": BASE64, command: STRINGS };

const PASSED_ON: Fields = {
  motd: "string",
  kernel: open({
    lockdown: "string",
    sysctl: STRING_MAP,
    modules: { mapOf: open(each("boolean", "allowed autoload")) },
  }),
  "host-containers": { mapOf: open({ ...CONTAINER, ...each("boolean", "enabled superpowered") }) },
  "bootstrap-containers": { mapOf: open({ ...CONTAINER, mode: MODE, essential: "boolean" }) },
  "bootstrap-commands": { mapOf: open({ commands: { listOf: STRINGS }, mode: MODE, essential: "boolean" }) },
  "container-runtime": open({
    ...each("integer", "max-container-log-line-size max-concurrent-downloads max-concurrent-unpacks"),
    ...each("boolean", "enable-unprivileged-ports enable-unprivileged-icmp cgroup-writable"),
    snapshotter: "string",
  }),
  network: open({ ...each("string", "hostname https-proxy"), "no-proxy": STRINGS, hosts: { listOf: "anything" } }),
};

/** Bottlerocket takes each of these in two forms. */
const IN_TWO_FORMS = each(
  "anything",
  "node-taints cluster-dns-ip image-gc-high-threshold-percent image-gc-low-threshold-percent",
);

/** The types that Bottlerocket demands of what reaches it unchecked. Each release adds settings, so none is unknown. */
const DEMANDED = {
  managed: open({ settings: open(PASSED_ON) }),
  custom: open({ settings: open({ ...PASSED_ON, kubernetes: open({ ...ALL_KUBERNETES, ...IN_TWO_FORMS }) }) }),
};

export const NO_BOOT = "Bottlerocket stops booting";

export function bootstrapCommandsOf({ value }: Parsed): [name: string, settings: unknown][] {
  const commands = valueAt(value, ["settings", "bootstrap-commands"]);
  return isRecord(commands) ? Object.entries(commands) : [];
}

/** The settings that Bottlerocket refuses, of those that reach it. */
export function refusedSettings(toml: Parsed, isManaged: boolean, release: Release): Problem[] {
  const isRewritten = isManaged && keptBootstrapCommands(release) !== undefined;
  const emptyModes = bootstrapCommandsOf(toml)
    .filter(([, command]) => isRewritten && isRecord(command) && command.mode === undefined)
    .map(([name]) => ({
      message: `This command has no mode, so Karpenter writes an empty one. It must be off, once or always. ${NO_BOOT}.`,
      offset: toml.offsetOf?.(["settings", "bootstrap-commands", name]),
    }));
  return [...wrongTypes(toml, isManaged ? DEMANDED.managed : DEMANDED.custom, NO_BOOT), ...emptyModes];
}
