/** A node registers with this taint, and Karpenter removes it once the pool's labels and taints are in place. */
export const UNREGISTERED_TAINT = "karpenter.sh/unregistered";
