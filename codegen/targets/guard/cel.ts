import { printRegex } from "../../ir/regex.ts";
import type { CompiledRule } from "../../ir/rule.ts";
import {
  comparison,
  enclose,
  isIdentifier,
  join,
  literal,
  negate,
  quote,
  raw,
  tight,
  type Code,
} from "../../languages/cel/syntax.ts";
import { ignoreListOf } from "./ignore.ts";
import { guardOf, MIRROR_ANNOTATION } from "./index.ts";
import type { FieldPath } from "./reads.ts";

export interface MatchCondition {
  readonly name: string;
  readonly expression: string;
}

/** An optional. It would fail on a list in the middle of the path, which no object that a server has validated holds. */
function select(subject: string, path: FieldPath): string {
  return subject + path.map((key) => (isIdentifier(key) ? `.?${key}` : `[?${quote(key)}]`)).join("");
}

function notIgnored(rule: CompiledRule): MatchCondition {
  const { path, pattern } = ignoreListOf(rule);
  const list = `${select("object", path)}.orValue('')`;
  return { name: "not-ignored", expression: `!${list}.matches(${raw(printRegex(pattern, { syntax: "re2" }))})` };
}

function newOrEdited(watched: readonly FieldPath[]): Code {
  const changes = watched.map((path) => comparison(`${select("object", path)} != ${select("oldObject", path)}`));
  const isEdit = join("&&", [tight("!has(object.metadata.deletionTimestamp)"), join("||", changes)]);
  return join("||", [comparison("request.operation != 'UPDATE'"), isEdit]);
}

function notControlled(kinds: readonly string[]): Code {
  const owners = `${select("object", ["metadata", "ownerReferences"])}.orValue([])`;
  const hasController = join("||", [
    tight(enclose(`${owners}.exists(owner,`, "owner.?controller.orValue(false)")),
    tight(`${select("object", ["metadata", "annotations", MIRROR_ANNOTATION])}.hasValue()`),
  ]);
  const isControlled = join("&&", [comparison(`object.kind in ${literal(kinds)}`), hasController]);
  return negate(isControlled);
}

/** The guard, but for `forgivesOldFault`, which needs variables. Installers remove the first to disregard the annotation. */
export function matchConditionsOf(rule: CompiledRule, screen?: Code): MatchCondition[] {
  const { watched, controlledKinds } = guardOf(rule);
  const control = controlledKinds.length > 0 ? [notControlled(controlledKinds)] : [];
  // One expression, because the API server runs every match condition, and starting one costs more than these do.
  const worthJudging = join("&&", [newOrEdited(watched), ...control, ...(screen ? [screen] : [])]);
  return [notIgnored(rule), { name: "worth-judging", expression: worthJudging.text }];
}
