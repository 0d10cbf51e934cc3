import { minutes, seconds } from "../../../codegen/dsl/index.ts";

/** How long Karpenter waits for a node to register. */
export const NODE_STARTUP_ALLOWANCE = minutes(15);

/** What a pod has to shut down in, unless it sets `terminationGracePeriodSeconds`. */
export const DEFAULT_POD_GRACE = seconds(30);
