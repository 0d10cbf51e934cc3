export { UNREGISTERED_TAINT } from "../../../karpenter/user-data/kubelet/taints.ts";

/** From 1.0, Karpenter puts this taint, with the effect NoSchedule, on a node that it is about to remove. */
export const DISRUPTED_TAINT = "karpenter.sh/disrupted";
