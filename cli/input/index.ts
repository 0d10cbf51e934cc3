export { readPaths } from "./paths.ts";
export type * from "./source.ts";
export { readText } from "./text.ts";
