export { nodePoolV1 } from "./node-pool-v1.ts";
export { nodePoolV1beta1, provisioner } from "./old-node-pools.ts";
