// A page for each rule, from its source and its example fixtures, and an index with the reach table.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Handlebars from "handlebars";
import { globSync } from "tinyglobby";
import type { Rule } from "../../codegen/ir/rule.ts";
import type { RuleEntry } from "../../codegen/targets/pack.ts";

const ROOT = join(import.meta.dirname, "../..");

const TITLES: Readonly<Record<string, string>> = {
  checker: "checker",
  conftest: "conftest",
  wasm: "Wasm",
  gatekeeper: "Gatekeeper",
  kyverno: "ClusterPolicy",
  "kyverno-validating": "ValidatingPolicy",
  admission: "API server",
  schema: "schema",
};

const longestRun = (text: string): number => Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));

const handlebars = Handlebars.create();
handlebars.registerHelper({
  prose: (text: string) => text.replace(/[\\`*_<>|[\]$]/g, "\\$&"),
  code: (text: string) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``),
  fenced(text: string) {
    const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
    return `${fence}yaml\n${text}${fence}`;
  },
});

function render(template: string, context: object): string {
  return handlebars.compile(readFileSync(join(import.meta.dirname, template), "utf8"), { noEscape: true })(context);
}

/** The default build leaves out a rule for other versions, but a build for those has it. */
const isReached = (reach: true | string | undefined): boolean =>
  reach === true || /^It holds for \w+ [<>=*\d]/.test(reach ?? "");

function enginesOf({ targets }: RuleEntry): { names: string; verdict: string }[] {
  const verdicts = new Map<string, string[]>();
  for (const [target, title] of Object.entries(TITLES)) {
    const verdict = targets[target] === true ? "yes" : String(targets[target]);
    verdicts.set(verdict, [...(verdicts.get(verdict) ?? []), title]);
  }
  return [...verdicts].map(([verdict, titles]) => ({ names: titles.join(", "), verdict }));
}

function example(folder: string, verdict: string): string {
  const lines = readFileSync(join(ROOT, folder, verdict, "example.yaml"), "utf8").replace(/^# expect: .*\n/gm, "");
  return lines.replace(/^# (karpenter|kubernetes): (.*)/gm, "# With --$1-version $2");
}

function pageOf(rule: Rule, entry: RuleEntry, folder: string): string {
  const types = rule.types.map(({ apiVersion, kind }) =>
    apiVersion.startsWith("karplint/") ? "user data outside Karpenter" : `${kind} \`${apiVersion}\``,
  );
  const versions = Object.entries(rule.versions ?? {}).map(
    ([product, range]) => `${product} \`${range.replaceAll("|", "\\|")}\``,
  );
  return render("rule.md.hbs", {
    ...rule,
    family: folder.split("/")[1],
    types: types.join(", "),
    versions: versions.join("; ") || "all",
    isFixable: existsSync(join(ROOT, folder, "fix.ts")),
    bad: example(folder, "bad"),
    good: example(folder, "good"),
    engines: enginesOf(entry),
  });
}

/** By their paths inside docs/rules/. */
export function rulePages(rules: readonly Rule[], entries: readonly RuleEntry[]): Map<string, string> {
  const folders = globSync("policies/*/*/rule.ts", { cwd: ROOT }).sort().map(dirname);
  const described = folders.flatMap((folder) => {
    const [, family = "", id] = folder.split("/");
    const [rule, entry] = [rules.find((each) => each.id === id), entries.find((each) => each.id === id)];
    return rule && entry ? [{ rule, entry, folder, family }] : [];
  });
  const index = render("index.md.hbs", {
    total: entries.length,
    targets: Object.entries(TITLES).map(([target, title]) => ({
      title,
      reached: entries.filter(({ targets }) => isReached(targets[target])).length,
      shipped:
        target === "checker"
          ? ""
          : entries.filter(({ targets, severity }) => targets[target] === true && severity !== "info").length,
    })),
    families: [...new Set(described.map(({ family }) => family))].map((name) => ({
      name,
      rules: described
        .filter(({ family }) => family === name)
        .map(({ entry }) => ({
          ...entry,
          cells: Object.keys(TITLES).map((target) => (isReached(entry.targets[target]) ? "✓" : "")),
        })),
    })),
  });
  const pages = described.map(({ rule, entry, folder }): [string, string] => [
    `${rule.id}.md`,
    pageOf(rule, entry, folder),
  ]);
  return new Map([["README.md", index], ...pages]);
}
