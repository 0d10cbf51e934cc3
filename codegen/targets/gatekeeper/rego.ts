// The Rego is the older syntax with future keywords, which every Gatekeeper takes, and has its helpers inlined.
import { namesOf } from "../../compile/rules.ts";
import { IGNORE_ANNOTATION, engineMessage, type CompiledRule } from "../../ir/rule.ts";
import { isJoin } from "../../ir/traverse.ts";
import type { Helper } from "../../languages/rego/helpers.ts";
import { RegoPrinter, type Envelope } from "../../languages/rego/printer.ts";
import { literal, quote, set } from "../../languages/rego/syntax.ts";
import { witnessesOf } from "../../simplify/witnesses.ts";
import { guardOf, MIRROR_ANNOTATION } from "../guard/index.ts";
import { conditionOf, conditionOnAnyObject } from "../target.ts";
import { template } from "../templates.ts";
import policyTemplate from "./policy.rego.hbs";

const renderPolicy = template(policyTemplate);

const RESERVED = [
  ...["is_update", "is_unchanged", "values_at", "is_ignored", "is_exempt", "answers_for_it"],
  ...["synced", "synced_nearby", "own_namespace", "naming"],
];

const stemOf = ({ id }: CompiledRule): string => id.replaceAll("-", "_");

const source: Envelope["source"] = (types, local) => [
  `some id in ${literal(types.map(({ apiVersion, kind }) => [apiVersion, kind]))}`,
  `some resource in _synced${local ? "_nearby" : ""}(id[0], id[1])`,
];

function printRule(rule: CompiledRule, printer: RegoPrinter): { helpers: Helper[] } & Record<string, unknown> {
  const use = { owner: rule.id, subject: "input.review.object" };
  const { statements, helpers } = printer.print(conditionOnAnyObject(rule), use);
  const witnesses = witnessesOf(conditionOf(rule))
    .map((witness) => printer.print(witness, use))
    .flatMap(({ others: [other], ...printed }) => (other ? { ...printed, other } : []));
  const { watched, forgivesOldFault } = guardOf(rule);
  return {
    ...rule,
    stem: stemOf(rule),
    statements,
    witnesses,
    helpers: [...helpers, ...witnesses.flatMap((witness) => witness.helpers)],
    watched: literal(watched),
    forgivesOldFault,
    names: set(namesOf(rule).map(quote)),
    opening: `[${rule.id}] ${rule.message}`,
    message: engineMessage(rule),
  };
}

/** With `layout`, a constraint's parameters say which of the rules to run. */
export function regoOf(rules: readonly CompiledRule[], context: { templateName: string; layout?: string }): string {
  const own = rules.flatMap((rule) => ["finds", "found_before", "others"].map((role) => `${role}_${stemOf(rule)}`));
  const printer = new RegoPrinter({ reserved: [...RESERVED, ...own], source });
  const printed = rules.map((rule) => printRule(rule, printer));
  const controlledKinds = [...new Set(rules.flatMap((rule) => guardOf(rule).controlledKinds))];
  const text = renderPolicy({
    ...context,
    rules: printed,
    helpers: [...new Set(printed.flatMap(({ helpers }) => helpers))],
    isJoin: rules.some(({ condition }) => isJoin(condition)),
    controlledKinds: controlledKinds.length > 0 && set(controlledKinds.map(quote)),
    ignoreAnnotation: IGNORE_ANNOTATION,
    mirrorAnnotation: MIRROR_ANNOTATION,
  });
  // Spaces, because YAML tools rewrite a block that holds tabs as one long quoted line.
  return text.replaceAll("\t", "  ");
}
