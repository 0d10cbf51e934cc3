/** The newest release of the AWS provider that the rules were checked against. */
export const DEFAULT_KARPENTER_VERSION = "1.14.1";

/** The releases that delete a node which registers without the unregistered taint. Later ones only log it. */
export const UNREGISTERED_TAINT_REQUIRED = ">=1.0.0 <1.0.9 || >=1.1.0 <1.1.4 || >=1.2.0 <1.2.2";
export const UNREGISTERED_TAINT_EXPECTED = ">=1.0.9 <1.1.0 || >=1.1.4 <1.2.0 || >=1.2.2";
