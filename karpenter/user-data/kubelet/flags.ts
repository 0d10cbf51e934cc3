// The kubelet's flags, from its --help for Kubernetes 1.20 to 1.25 and 1.29 to 1.34, and from its source up to 1.37.
import type { Release } from "../../releases/versions.ts";

export const NEWEST_KUBERNETES = "1.37";

/** By the type of their value. After a colon stands the setting of the configuration file that the flag overrides. */
const BY_TYPE = {
  boolean: `anonymous-auth:authentication.anonymous.enabled authentication-token-webhook:authentication.webhook.enabled
    cgroups-per-qos:cgroupsPerQOS contention-profiling:enableContentionProfiling cpu-cfs-quota:cpuCFSQuota
    enable-controller-attach-detach:enableControllerAttachDetach enable-debugging-handlers:enableDebuggingHandlers
    enable-server:enableServer exit-on-lock-contention experimental-allocatable-ignore-eviction fail-cgroupv1:failCgroupV1
    fail-swap-on:failSwapOn help kernel-memcg-notification:kernelMemcgNotification
    local-storage-capacity-isolation:localStorageCapacityIsolation log-json-split-stream log-text-split-stream
    make-iptables-util-chains:makeIPTablesUtilChains protect-kernel-defaults:protectKernelDefaults register-node:registerNode
    rotate-certificates:rotateCertificates rotate-server-certificates:serverTLSBootstrap runonce:runOnce
    seccomp-default:seccompDefault serialize-image-pulls:serializeImagePulls`,
  integer: `container-log-max-files:containerLogMaxFiles event-burst:eventBurst event-qps:eventRecordQPS
    eviction-max-pod-grace-period:evictionMaxPodGracePeriod healthz-port:healthzPort
    image-gc-high-threshold:imageGCHighThresholdPercent image-gc-low-threshold:imageGCLowThresholdPercent
    kube-api-burst:kubeAPIBurst kube-api-qps:kubeAPIQPS max-open-files:maxOpenFiles max-pods:maxPods maximum-dead-containers
    maximum-dead-containers-per-container node-status-max-images:nodeStatusMaxImages oom-score-adj:oomScoreAdj
    pod-max-pids:podPidsLimit pods-per-core:podsPerCore port:port read-only-port:readOnlyPort registry-burst:registryBurst
    registry-qps:registryPullQPS v:logging.verbosity`,
  duration: `authentication-token-webhook-cache-ttl:authentication.webhook.cacheTTL
    authorization-webhook-cache-authorized-ttl:authorization.webhook.cacheAuthorizedTTL
    authorization-webhook-cache-unauthorized-ttl:authorization.webhook.cacheUnauthorizedTTL cpu-cfs-quota-period:cpuCFSQuotaPeriod
    cpu-manager-reconcile-period:cpuManagerReconcilePeriod eviction-pressure-transition-period:evictionPressureTransitionPeriod
    file-check-frequency:fileCheckFrequency housekeeping-interval http-check-frequency:httpCheckFrequency log-flush-frequency
    minimum-container-ttl-duration minimum-image-ttl-duration:imageMinimumGCAge node-status-update-frequency:nodeStatusUpdateFrequency
    runtime-request-timeout:runtimeRequestTimeout streaming-connection-idle-timeout:streamingConnectionIdleTimeout
    sync-frequency:syncFrequency volume-stats-agg-period:volumeStatsAggPeriod`,
  text: `address:address authorization-mode:authorization.mode bootstrap-kubeconfig cert-dir cgroup-driver:cgroupDriver
    cgroup-root:cgroupRoot client-ca-file:authentication.x509.clientCAFile cloud-provider cluster-domain:clusterDomain config
    config-dir container-log-max-size:containerLogMaxSize container-runtime-endpoint:containerRuntimeEndpoint
    cpu-manager-policy:cpuManagerPolicy experimental-mounter-path hairpin-mode:hairpinMode healthz-bind-address:healthzBindAddress
    hostname-override image-credential-provider-bin-dir image-credential-provider-config image-service-endpoint:imageServiceEndpoint
    kube-api-content-type:contentType kube-reserved-cgroup:kubeReservedCgroup kubeconfig kubelet-cgroups:kubeletCgroups lock-file
    log-json-info-buffer-size log-text-info-buffer-size logging-format:logging.format manifest-url:staticPodURL manifest-url-header
    memory-manager-policy:memoryManagerPolicy node-ip node-labels pod-cidr:podCIDR pod-manifest-path:staticPodPath
    provider-id:providerID register-with-taints reserved-cpus:reservedSystemCPUs reserved-memory resolv-conf:resolvConf root-dir
    runtime-cgroups system-cgroups:systemCgroups system-reserved-cgroup:systemReservedCgroup tls-cert-file:tlsCertFile
    tls-min-version:tlsMinVersion tls-private-key-file:tlsPrivateKeyFile topology-manager-policy:topologyManagerPolicy
    topology-manager-scope:topologyManagerScope vmodule volume-plugin-dir:volumePluginDir`,
  list: `allowed-unsafe-sysctls:allowedUnsafeSysctls cluster-dns:clusterDNS enforce-node-allocatable:enforceNodeAllocatable
    tls-cipher-suites:tlsCipherSuites`,
  map: `cpu-manager-policy-options:cpuManagerPolicyOptions eviction-minimum-reclaim:evictionMinimumReclaim
    eviction-soft-grace-period:evictionSoftGracePeriod kube-reserved:kubeReserved qos-reserved:qosReserved
    system-reserved:systemReserved topology-manager-policy-options:topologyManagerPolicyOptions`,
  thresholds: "eviction-hard:evictionHard eviction-soft:evictionSoft",
  gates: "feature-gates:featureGates",
  // The last two are on Windows only.
  other: "version windows-service windows-priorityclass",
};

/** By the first release of Kubernetes without them. */
export const REMOVED_FLAGS: Readonly<Record<string, string>> = {
  "1.15": "allow-privileged",
  "1.21": "enable-cadvisor-json-endpoints",
  "1.22": "chaos-chance redirect-container-streaming",
  "1.23": "experimental-bootstrap-kubeconfig seccomp-profile-root",
  "1.24": `cni-bin-dir cni-cache-dir cni-conf-dir docker docker-endpoint docker-env-metadata-whitelist docker-only docker-root
    docker-tls docker-tls-ca docker-tls-cert docker-tls-key dynamic-config-dir experimental-check-node-capabilities-before-mount
    experimental-logging-sanitization image-pull-progress-deadline network-plugin network-plugin-mtu non-masquerade-cidr
    really-crash-for-testing`,
  "1.25": "experimental-kernel-memcg-notification",
  "1.26": `add-dir-header alsologtostderr log-backtrace-at log-dir log-file log-file-max-size logtostderr one-output skip-headers
    skip-log-headers stderrthreshold`,
  "1.27": "container-runtime master-service-namespace",
  "1.30": "azure-container-registry-config",
  "1.31": "iptables-drop-bit iptables-masquerade-bit keep-terminated-pod-volumes",
  "1.34": "cloud-config register-schedulable",
  "1.35": "pod-infra-container-image",
  "1.37": `application-metrics-count-limit boot-id-file container-hints containerd containerd-namespace enable-load-reader
    event-storage-age-limit event-storage-event-limit global-housekeeping-interval log-cadvisor-usage machine-id-file
    storage-driver-buffer-duration storage-driver-db storage-driver-host storage-driver-password storage-driver-secure
    storage-driver-table storage-driver-user`,
};

export interface FlagDefinition {
  readonly name: string;
  /** `other` may or may not take a value. */
  readonly type: keyof typeof BY_TYPE;
  readonly setting?: string;
  readonly removedIn?: string;
}

const definitions = [
  ...Object.entries(BY_TYPE).flatMap(([type, flags]) =>
    flags.split(/\s+/).map((flag) => ({ type, name: flag.split(":")[0], setting: flag.split(":")[1] })),
  ),
  ...Object.entries(REMOVED_FLAGS).flatMap(([removedIn, names]) =>
    names.split(/\s+/).map((name) => ({ type: "other", name, removedIn })),
  ),
] as FlagDefinition[];

export const FLAGS: ReadonlyMap<string, FlagDefinition> = new Map(definitions.map((flag) => [flag.name, flag]));

export function flagOfSetting(setting: string): FlagDefinition {
  return definitions.find((flag) => flag.setting === setting) ?? { name: setting, type: "other" };
}

/** A cluster whose release is not known is taken to run at least this one. */
const ASSUMED_MINOR = 27;

export function isRemoved(name: string, release: Release): boolean {
  const removedIn = FLAGS.get(name)?.removedIn;
  if (removedIn === undefined || release.runs("kubernetes", `<${removedIn}`)) return false;
  return Number(removedIn.slice(2)) <= ASSUMED_MINOR || release.runs("kubernetes", `>=${removedIn}`);
}
