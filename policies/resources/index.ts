export * from "./described.ts";
export * from "./node-class-view.ts";
export * from "./node-classes.ts";
export * from "./node-pool-view.ts";
export * from "./node-pools.ts";
export * from "./standalone-user-data.ts";
export * from "./workload-view.ts";
export * from "./workloads.ts";
