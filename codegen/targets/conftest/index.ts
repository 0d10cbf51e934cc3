// Everything is in one package: conftest runs only `main` unless told otherwise, and each further package is slow.
import type { Condition } from "../../ir/nodes.ts";
import type { CompiledRule } from "../../ir/rule.ts";
import { isJoin } from "../../ir/traverse.ts";
import { RegoPrinter, type Envelope, type Helper } from "../../languages/rego/printer.ts";
import { isOfRuleType, notIgnored, printable, type Artifact, type Target } from "../target.ts";
import { template } from "../templates.ts";
import mainTemplate from "./main.rego.hbs";
import ruleTemplate from "./rule.rego.hbs";
import sharedTemplate from "./shared.rego.hbs";

const ENVELOPE: Envelope = {
  reserved: ["documents", "resources", "members", "finding", "metadata"],
  source: () => ["some resource in _resources"],
};

const renderMain = template<{ hasRules: boolean }>(mainTemplate);
const renderShared = template<{ helpers: Helper[] }>(sharedTemplate);
const renderRule = template<CompiledRule & { isJoin: boolean; statements: string[]; helpers: Helper[] }>(ruleTemplate);

function conditionOf(rule: CompiledRule): Condition {
  return printable(isOfRuleType(rule), rule.condition, notIgnored(rule));
}

/** The policy's files, by their paths inside its folder. */
export function regoModules(rules: readonly CompiledRule[]): Artifact[] {
  const printer = new RegoPrinter(ENVELOPE);
  const printed = rules.map((rule) => ({ rule, ...printer.print(conditionOf(rule)) }));
  const users = new Map<Helper, number>();
  for (const helper of printed.flatMap(({ helpers }) => helpers)) users.set(helper, (users.get(helper) ?? 0) + 1);
  const shared = [...users.keys()].filter((helper) => users.get(helper) !== 1);

  return [
    { path: "main.rego", content: renderMain({ hasRules: rules.length > 0 }) },
    ...(shared.length > 0 ? [{ path: "shared.rego", content: renderShared({ helpers: shared }) }] : []),
    ...printed.map(({ rule, statements, helpers }) => ({
      path: `rules/${rule.id}.rego`,
      content: renderRule({
        ...rule,
        message: `${rule.message} ${rule.remedy}`,
        // One document alone says nothing of the others, so a join waits for --combine.
        isJoin: isJoin(rule.condition),
        statements,
        helpers: helpers.filter((helper) => users.get(helper) === 1),
      }),
    })),
  ];
}

export const conftest: Target = {
  name: "conftest",
  judges: "files",
  check: (rule) => void new RegoPrinter(ENVELOPE).print(conditionOf(rule)),
  emit: (rules) => regoModules(rules).map((file) => ({ ...file, path: `conftest/${file.path}` })),
};
