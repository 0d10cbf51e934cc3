// The kubelet's configuration file, KubeletConfiguration v1beta1, as of Kubernetes 1.38. No release has dropped a field.
import { each, STRING_MAP, STRINGS, type Fields } from "../shapes.ts";

export const KUBELET_SETTINGS: Fields = {
  ...each(
    "boolean",
    `enableServer rotateCertificates serverTLSBootstrap enableDebuggingHandlers enableContentionProfiling cgroupsPerQOS
    singleProcessOOMKill runOnce cpuCFSQuota serializeImagePulls mergeDefaultEvictionSettings enableControllerAttachDetach
    protectKernelDefaults makeIPTablesUtilChains failSwapOn kernelMemcgNotification enableSystemLogHandler enableSystemLogQuery
    enableProfilingHandler enableDebugFlagsHandler seccompDefault registerNode localStorageCapacityIsolation failCgroupV1`,
  ),
  ...each(
    "string",
    `staticPodPath podLogsDir staticPodURL address tlsCertFile tlsPrivateKeyFile tlsMinVersion healthzBindAddress clusterDomain
    kubeletCgroups systemCgroups cgroupRoot cgroupDriver cpuManagerPolicy memoryManagerPolicy topologyManagerPolicy
    topologyManagerScope hairpinMode podCIDR resolvConf contentType containerLogMaxSize reservedSystemCPUs
    showHiddenMetricsForVersion systemReservedCgroup kubeReservedCgroup volumePluginDir providerID containerRuntimeEndpoint
    imageServiceEndpoint imagePullCredentialsVerificationPolicy configMapAndSecretChangeDetectionStrategy memoryReservationPolicy
    clientCertificateKeyAlgorithm serverCertificateKeyAlgorithm`,
  ),
  ...each(
    "duration",
    `syncFrequency fileCheckFrequency httpCheckFrequency streamingConnectionIdleTimeout nodeStatusUpdateFrequency
    nodeStatusReportFrequency imageMinimumGCAge imageMaximumGCAge volumeStatsAggPeriod cpuManagerReconcilePeriod
    runtimeRequestTimeout cpuCFSQuotaPeriod evictionPressureTransitionPeriod containerLogMonitorInterval shutdownGracePeriod
    shutdownGracePeriodCriticalPods`,
  ),
  ...each(
    "integer",
    `port readOnlyPort registryPullQPS registryBurst eventRecordQPS eventBurst healthzPort oomScoreAdj nodeLeaseDurationSeconds
    imageGCHighThresholdPercent imageGCLowThresholdPercent maxPods nodeStatusMaxImages kubeAPIQPS kubeAPIBurst maxParallelImagePulls
    evictionMaxPodGracePeriod podsPerCore iptablesMasqueradeBit iptablesDropBit containerLogMaxFiles containerLogMaxWorkers
    podPidsLimit maxOpenFiles`,
  ),
  ...each(
    STRINGS,
    "tlsCipherSuites preloadedImagesVerificationAllowlist clusterDNS enforceNodeAllocatable allowedUnsafeSysctls",
  ),
  ...each(
    STRING_MAP,
    `cpuManagerPolicyOptions topologyManagerPolicyOptions qosReserved evictionHard evictionSoft evictionSoftGracePeriod
    evictionMinimumReclaim systemReserved kubeReserved defaultPodSysctls`,
  ),
  authentication: {
    fields: {
      x509: { fields: { clientCAFile: "string" } },
      webhook: { fields: { enabled: "boolean", cacheTTL: "duration" } },
      anonymous: { fields: { enabled: "boolean" } },
    },
  },
  authorization: {
    fields: { mode: "string", webhook: { fields: each("duration", "cacheAuthorizedTTL cacheUnauthorizedTTL") } },
  },
  crashLoopBackOff: { fields: { maxContainerRestartPeriod: "duration" } },
  featureGates: { mapOf: "boolean" },
  logging: { fields: { format: "string", verbosity: "integer" }, open: true },
  memorySwap: { fields: { swapBehavior: "string" } },
  memoryThrottlingFactor: "number",
  registerWithTaints: { listOf: { fields: each("string", "key value effect timeAdded") } },
  reservedMemory: { listOf: { fields: { numaNode: "integer", limits: { mapOf: "anything" } } } },
  shutdownGracePeriodByPodPriority: { listOf: { fields: each("integer", "priority shutdownGracePeriodSeconds") } },
  staticPodURLHeader: { mapOf: STRINGS },
  tlsCurvePreferences: { listOf: "integer" },
  tracing: { fields: { endpoint: "string", samplingRatePerMillion: "integer" } },
  userNamespaces: { fields: { idsPerPod: "integer" } },
};
