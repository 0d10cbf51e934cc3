// The package's main export.
export * from "../../codegen/dsl/index.ts";
export type { Pack, RuleEntry } from "../../codegen/targets/pack.ts";
export type { Artifact } from "../../codegen/targets/target.ts";
export { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
export { FIXABLE_RULES } from "../../policies/fixes.ts";
export type { PathOptions } from "../check/readings.ts";
export type { Finding, Note, ResourceName, Snippet, Summary } from "../check/report.ts";
export type { Config } from "../config/config.ts";
export { configSchema } from "../config/schema.ts";
export type { Skipped } from "../input/source.ts";
export { Refusal } from "../refusal.ts";
export { checkFiles, checkObjects, checkText, type CheckOptions, type CheckResult } from "./check.ts";
export { compile, type CompileOptions } from "./compile.ts";
export { explainLog } from "./explain.ts";
export { fixFiles } from "./fix.ts";
export { loadPolicy, type Policy, type PolicyFinding } from "./wasm.ts";
