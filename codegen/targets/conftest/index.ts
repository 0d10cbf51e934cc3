// Everything is in one package: conftest runs only `main` unless told otherwise, and each further package is slow.
import type { CompiledRule } from "../../ir/rule.ts";
import { isJoin } from "../../ir/traverse.ts";
import type { Helper } from "../../languages/rego/helpers.ts";
import { RegoPrinter, type Envelope } from "../../languages/rego/printer.ts";
import { conditionOnAnyObject, type Artifact, type Target } from "../target.ts";
import { template } from "../templates.ts";
import mainTemplate from "./main.rego.hbs";
import ruleTemplate from "./rule.rego.hbs";
import sharedTemplate from "./shared.rego.hbs";

/** What rules add their findings to. */
const SETS = ["errors", "warnings", "errors_across", "warnings_across"];

const ENVELOPE: Envelope = {
  reserved: [
    "documents",
    "resources",
    "members",
    "is_list",
    "finding",
    "metadata",
    "errors_of_members",
    "warnings_of_members",
    ...SETS,
  ],
  source: () => ["some resource in _resources"],
};

const renderMain = template<{ emptySets: string[] }>(mainTemplate);
const renderShared = template<{ helpers: Helper[] }>(sharedTemplate);
const renderRule = template<CompiledRule & { set: string; isJoin: boolean; statements: string[]; helpers: Helper[] }>(
  ruleTemplate,
);

function setOf({ severity, condition }: CompiledRule): string {
  return (severity === "error" ? "errors" : "warnings") + (isJoin(condition) ? "_across" : "");
}

/** A join loops over the resources itself: `with` would have it list the other objects anew for each. */
function print(printer: RegoPrinter, rule: CompiledRule): ReturnType<RegoPrinter["print"]> {
  const ignored = { kind: "named", label: { name: `ignores ${rule.id}` }, condition: rule.ignored } as const;
  const condition = conditionOnAnyObject(rule, { kind: "not", condition: ignored });
  return printer.print(condition, { owner: rule.id, subject: isJoin(rule.condition) ? undefined : "input" });
}

/** The policy's files, by their paths inside its folder. */
export function regoModules(rules: readonly CompiledRule[], { isCompact = false } = {}): Artifact[] {
  const printer = new RegoPrinter({ ...ENVELOPE, isCompact });
  const printed = rules.map((rule) => ({ rule, ...print(printer, rule) }));
  const users = new Map<Helper, number>();
  for (const helper of printed.flatMap(({ helpers }) => helpers)) users.set(helper, (users.get(helper) ?? 0) + 1);
  const shared = [...users.keys()].filter((helper) => users.get(helper) !== 1);

  return [
    { path: "main.rego", content: renderMain({ emptySets: SETS.filter((set) => !rules.map(setOf).includes(set)) }) },
    ...(shared.length > 0 ? [{ path: "shared.rego", content: renderShared({ helpers: shared }) }] : []),
    ...printed.map(({ rule, statements, helpers }) => ({
      path: `rules/${rule.id}.rego`,
      content: renderRule({
        ...rule,
        message: `${rule.message} ${rule.remedy}`,
        set: setOf(rule),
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
  check: (rule) => void print(new RegoPrinter(ENVELOPE), rule),
  emit: (rules) => regoModules(rules).map((file) => ({ ...file, path: `conftest/${file.path}` })),
};
