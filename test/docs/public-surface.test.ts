// What users script against. To take a name away is a breaking change, and to add one is a promise.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../cli/karplint.ts";
import { flagsOf } from "./flags.ts";
import { pageAt } from "./pages.ts";

const require = createRequire(join(ROOT, "package.json"));

const words = (text: string) => text.trim().split(/\s+/).sort();

const EXPORTS = {
  ".": {
    values: `checkFiles checkObjects checkText compile configSchema diffFiles diffSince upgradeFiles explainLog fixFiles loadPolicy
      DEFAULT_KARPENTER_VERSION FIXABLE_RULES Refusal rules
      rule all any not related relatedInNamespace choose lookUp native text texts number seconds minutes hours
      kind model withFields entriesAt only view variant
      seq either optional zeroOrMore oneOrMore repeat whole noneOf divergingFrom HERE`,
    types: `CheckOptions CheckResult CompileOptions Diff DiffOptions DiffResult Pace PoolDiff Reason WorkloadDiff Step Upgrade UpgradeOptions UpgradeReport UpgradeResult Config FixOptions PathOptions
      BaselineEntry ClusterConfig ReleaseInUse Finding Note ResourceName Skipped Snippet Summary Explanation LogReport Artifact Pack RuleEntry Policy PolicyFinding
      Rule RuleDefinition FaultDefinition CaseDefinition Fix FixSite Edit Severity Cluster Target Condition ConditionLike Related Kind Resource View Fragment PatternLike
      Term TermOf Dictionary Flag IntOrString List Numeric Struct Text Detail NativeContext NativeFunction`,
  },
  "./resources": {
    values: `nodePool nodePoolV1 nodePoolV1beta1 provisioner nodeClass nodeClassV1 nodeClassV1beta1 nodeTemplate anyUserData
      workload scheduledWorkload pod deployment statefulSet daemonSet replicaSet job cronJob disruptionBudget autoscaler
      anyWorkload allowsInstanceType`,
    types: "NodeClass NodePool Workload InstanceTypeFacts",
  },
  "./shell": { values: "COMMAND_START COMMAND_END GAP WORD WORDS literalWord mayQuoteCommand", types: "" },
};

const SETTINGS = "--preset --karpenter-version --kubernetes-version --config --no-config --no-own-rules --help";
const INPUT = "--complete --render --values --rendered";
const FLAGS = {
  check: `${SETTINGS} ${INPUT} --format --fail-on --fix --dry-run --diff --allow-empty --baseline --no-baseline --write-baseline`,
  upgrade: `${SETTINGS} ${INPUT} --to --format --fail-on`,
  diff: `${SETTINGS} ${INPUT} --since --nodes --format --fail-on --fail-on-effect --baseline --no-baseline --allow-empty`,
  pools: `${SETTINGS} ${INPUT} --format`,
  "user-data": `${SETTINGS} ${INPUT} --pool --format`,
  explain: `${SETTINGS} ${INPUT} --in --format`,
  build: `${SETTINGS} --out --target --only-own-rules`,
  test: SETTINGS,
};

/** Types as well as values, which the built module would not show. */
function namesExportedBy(path: string): string[] {
  return ts
    .createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest)
    .statements.flatMap((statement) => {
      if (ts.isExportDeclaration(statement)) {
        const { exportClause: clause, moduleSpecifier: from } = statement;
        if (!clause) return namesExportedBy(join(path, "..", (from as ts.StringLiteral).text));
        if (ts.isNamedExports(clause)) return clause.elements.map(({ name }) => name.text);
      }
      throw new Error(`${path} must only list names.`);
    });
}

it("the package has these entry points", () => {
  expect(Object.keys(manifest.exports)).toEqual([
    ...Object.keys(EXPORTS),
    "./karplint.schema.json",
    "./dist/*",
    "./package.json",
  ]);
});

it.each(Object.entries(EXPORTS))("%s exports these names, and the docs give each value", (entry, { values, types }) => {
  const { types: declarations, default: built } = manifest.exports[entry];
  const source = join(ROOT, declarations.replace(/^\.\/build\/types\/(.*)\.d\.ts$/, "$1.ts"));
  expect(namesExportedBy(source).sort()).toEqual(words(`${values} ${types}`));
  expect(Object.keys(require(built)).sort()).toEqual(words(values));

  const documented = ["docs/dsl.md", "docs/library.md"].flatMap((page) =>
    pageAt(page).spans.flatMap((span) => span.split(/\W+/)),
  );
  expect(words(values).filter((name) => !documented.includes(name))).toEqual([]);
});

it.each(Object.entries(FLAGS))("karplint %s has these flags", async (command, flags) => {
  expect((await flagsOf(command)).sort()).toEqual(words(flags));
});

it("the configuration has these keys, and the docs give each", () => {
  const keys = words("karpenterVersion kubernetesVersion preset rules ruleFiles exclude clusters baseline");
  expect(Object.keys(require("karplint/karplint.schema.json").properties).sort()).toEqual(["$schema", ...keys]);
  expect(
    pageAt("docs/configuration.md")
      .table("Setting")
      .map(([key]) => key.replaceAll("`", ""))
      .sort(),
  ).toEqual(keys);
});
