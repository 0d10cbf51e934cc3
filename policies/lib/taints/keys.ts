export { DISRUPTED_TAINT, UNREADY_TAINTS } from "../../../karpenter/scheduling/taints.ts";
export { UNREGISTERED_TAINT } from "../../../karpenter/user-data/kubelet/taints.ts";

/** The keys of taints that an agent takes off once it is ready. */
export const REMOVED_AFTER_BOOT =
  /[/-]not-ready$|^readiness\.k8s\.io\/|^node\.cloudprovider\.kubernetes\.io\/uninitialized$/;

/** The effects that are more than a preference. */
export const KEEPS_PODS_OFF = ["NoSchedule", "NoExecute"];
