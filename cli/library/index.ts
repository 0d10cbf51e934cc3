// The package's main export. Names are listed one by one, so that nothing becomes public by accident.
export {
  all,
  any,
  choose,
  divergingFrom,
  either,
  entriesAt,
  HERE,
  hours,
  kind,
  lookUp,
  minutes,
  model,
  native,
  noneOf,
  not,
  number,
  oneOrMore,
  only,
  optional,
  related,
  relatedInNamespace,
  repeat,
  rule,
  seconds,
  seq,
  text,
  texts,
  variant,
  view,
  whole,
  withFields,
  zeroOrMore,
} from "../../codegen/dsl/index.ts";
export type {
  Cluster,
  Condition,
  ConditionLike,
  Detail,
  Dictionary,
  Flag,
  Fragment,
  IntOrString,
  Kind,
  List,
  NativeContext,
  NativeFunction,
  Numeric,
  PatternLike,
  Related,
  Resource,
  Rule,
  RuleDefinition,
  Severity,
  Struct,
  Cluster as Target,
  Term,
  TermOf,
  Text,
  View,
} from "../../codegen/dsl/index.ts";
export type { Pack, RuleEntry } from "../../codegen/targets/pack.ts";
export type { Artifact } from "../../codegen/targets/target.ts";
export { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
export { FIXABLE_RULES } from "../../policies/fixes.ts";
export type { PathOptions } from "../check/readings.ts";
export type { Finding, Note, ResourceName, Snippet, Summary } from "../check/report.ts";
export type { Config } from "../config/config.ts";
export { configSchema } from "../config/schema.ts";
export type { Explanation, LogReport } from "../explain/log.ts";
export type { FixOptions } from "../fix/run.ts";
export type { Skipped } from "../input/source.ts";
export { Refusal } from "../refusal.ts";
export { checkFiles, checkObjects, checkText, fixFiles, type CheckOptions, type CheckResult } from "./check.ts";
export { compile, type CompileOptions } from "./compile.ts";
export { explainLog } from "./explain.ts";
export { loadPolicy, type Policy, type PolicyFinding } from "./wasm.ts";
