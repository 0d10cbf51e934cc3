/** A node registers with this taint, and Karpenter removes it once the pool's labels and taints are in place. */
export const UNREGISTERED_TAINT = "karpenter.sh/unregistered";

/** From 1.0, Karpenter puts this taint, with the effect NoSchedule, on a node that it is about to remove. */
export const DISRUPTED_TAINT = "karpenter.sh/disrupted";
