import { minutes } from "../../codegen/dsl/index.ts";

/** How long Karpenter waits for a node to register. */
export const NODE_STARTUP_ALLOWANCE = minutes(15);
