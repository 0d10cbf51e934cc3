export { all, any, not, type Condition, type ConditionLike } from "./conditions.ts";
export { deferred } from "./deferred.ts";
export { entriesAt, model, refuse, withFields } from "./model.ts";
export {
  divergingFrom,
  either,
  HERE,
  noneOf,
  oneOrMore,
  optional,
  repeat,
  seq,
  whole,
  zeroOrMore,
  type Fragment,
  type PatternLike,
} from "./patterns.ts";
export { ignores } from "./ignore.ts";
export { clusterForm, rule, type CaseDefinition, type FaultDefinition, type RuleDefinition } from "./rule.ts";
export type { Dictionary, Flag, IntOrString, List, Numeric, Struct, Term, TermOf, Text } from "./terms.ts";
export { choose, hours, lookUp, minutes, native, number, seconds, text, texts } from "./values.ts";
export { kind, only, variant, view, type Kind, type Resource, type ShapeOf, type View } from "./views.ts";
export type { Detail, NativeContext, NativeFunction } from "../ir/nodes.ts";
export type { Edit, Fix, FixSite, Splice } from "../ir/fix.ts";
export type { Cluster } from "../ir/versions.ts";
export type { Rule, Severity } from "../ir/rule.ts";
export { related, relatedInNamespace, type Related } from "./related.ts";
