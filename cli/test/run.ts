import { buildRule, type PackOptions } from "../../codegen/compile/rules.ts";
import type { Node } from "../../codegen/ir/nodes.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { isJoin, someNode } from "../../codegen/ir/traverse.ts";
import { buildPack } from "../../codegen/targets/pack.ts";
import { compare, compareAsNamed, rulesReaching, type BuiltPack, type Case, type Comparison } from "./compare.ts";
import type { Engine } from "./engines/engine.ts";
import { withFiles } from "./engines/files.ts";
import { missingBinaries, offlineEngines, offlineJoinEngines } from "./engines/index.ts";
import { judgeFixture } from "./expectations.ts";
import type { Fixture } from "./fixtures.ts";
import { Summary } from "./summary.ts";

const CHECKER = "checker";

/** A join is the same engine with a flag. */
const columnOf = ({ name }: Engine): string => name.replace(/ --.*/, "");

const readsName = (node: Node): boolean =>
  node.kind === "field" &&
  node.key === "name" &&
  someNode(node.of, (of) => of.kind === "field" && of.key === "metadata");

/** The fewest batches in which no two objects share a name. */
function withDistinctNames(cases: readonly Case[]): Case[][] {
  const batches: Case[][] = [];
  const seen = new Map<unknown, number>();
  for (const each of cases) {
    const position = seen.get(each.object.metadata?.name) ?? 0;
    seen.set(each.object.metadata?.name, position + 1);
    (batches[position] ??= []).push(each);
  }
  return batches;
}

/** Runs fixtures in the checker, and holds every installed engine to it. */
export class TestRun {
  readonly summary: Summary;
  readonly failures: string[] = [];
  /** What was not run, and why. */
  readonly gaps = new Set<string>();

  constructor(
    private readonly tested: readonly Rule[],
    private readonly known: readonly Rule[],
  ) {
    this.summary = new Summary(tested.map(({ id }) => id));
  }

  async run(fixtures: readonly Fixture[]): Promise<void> {
    const byOptions = new Map<string, { options: PackOptions; members: Fixture[] }>();
    for (const fixture of fixtures) {
      const { problems, ...comparison } = judgeFixture(fixture, this.known);
      this.failures.push(...problems);
      this.record(CHECKER, comparison);
      const key = JSON.stringify(fixture.options);
      byOptions.set(key, { options: fixture.options, members: [...(byOptions.get(key)?.members ?? []), fixture] });
    }
    for (const { options, members } of byOptions.values()) {
      const rules = this.tested.filter((rule) => members.some(({ owners }) => owners.some(({ id }) => id === rule.id)));
      const joins = rules.filter((rule) => isJoin(buildRule(rule, options).condition));
      const singles = rules.filter((rule) => !joins.includes(rule));
      await this.runSingles(singles, options, members);
      await this.runJoins(joins, options, members);
    }
    this.gaps.add("ValidatingAdmissionPolicies and Kyverno's ValidatingPolicies: they need an API server.");
  }

  private runSingles(rules: readonly Rule[], options: PackOptions, fixtures: readonly Fixture[]): Promise<void> {
    const cases = ownedBy(rules, fixtures).flatMap(({ documents }) => documents);
    const needsNames = rules.some((rule) => someNode(buildRule(rule, options).condition, readsName));
    return this.inEngines(offlineEngines, rules, options, (engine, pack) =>
      needsNames
        ? withDistinctNames(cases).map((batch) => () => compareAsNamed(engine, pack, batch, false))
        : [() => compare(engine, pack, cases)],
    );
  }

  private runJoins(rules: readonly Rule[], options: PackOptions, fixtures: readonly Fixture[]): Promise<void> {
    for (const { id } of rules)
      this.gaps.add(`${id} in kyverno and ajv: Kyverno looks objects up in a cluster, and a schema cannot.`);
    return this.inEngines(offlineJoinEngines, rules, options, (engine, pack) =>
      ownedBy(rules, fixtures).map(
        ({ documents }) =>
          () =>
            compareAsNamed(engine, pack, documents, true),
      ),
    );
  }

  private async inEngines(
    engines: readonly Engine[],
    rules: readonly Rule[],
    options: PackOptions,
    runsOf: (engine: Engine, pack: BuiltPack) => (() => Promise<Comparison>)[],
  ): Promise<void> {
    if (rules.length === 0) return;
    const { artifacts, entries } = buildPack(rules, options);
    await withFiles(Object.fromEntries(artifacts.map(({ path, content }) => [path, content])), async (folder) => {
      const pack = { folder, rules, options, entries };
      for (const engine of engines.filter((each) => this.canRun(each, pack))) {
        const name = columnOf(engine);
        try {
          for (const run of runsOf(engine, pack)) this.record(name, await run());
        } catch (error) {
          this.failures.push(`${name} did not judge the fixtures: ${(error as Error).message.trim()}`);
        }
      }
    });
  }

  private canRun(engine: Engine, pack: BuiltPack): boolean {
    const name = columnOf(engine);
    // It takes opa to build the Wasm module.
    const missing = missingBinaries(engine.target === "wasm" ? ["opa"] : engine.binaries);
    if (missing.length > 0) {
      this.gaps.add(`${name}: ${missing.join(", ")} is not installed.`);
      return false;
    }
    for (const { id, targets } of pack.entries) {
      if (targets[engine.target] !== true) this.gaps.add(`${id} in ${name}: ${targets[engine.target]}`);
    }
    return rulesReaching(engine, pack).length > 0;
  }

  private record(engine: string, { found, expected }: Comparison): void {
    this.summary.record(engine, found, expected);
    const report = (finding: string, what: string): void => {
      const [rule, ...label] = finding.split(" ");
      this.failures.push(`${label.join(" ")}: ${rule} ${what}`);
    };
    const isChecker = engine === CHECKER;
    for (const finding of expected.filter((each) => !found.includes(each))) {
      report(finding, isChecker ? "should fire, and does not." : `fires in the checker, and not in ${engine}.`);
    }
    for (const finding of found.filter((each) => !expected.includes(each))) {
      report(finding, isChecker ? "fires, and should not." : `fires in ${engine}, and not in the checker.`);
    }
  }
}

function ownedBy(rules: readonly Rule[], fixtures: readonly Fixture[]): Fixture[] {
  return fixtures.filter(({ owners }) => owners.some((owner) => rules.includes(owner)));
}
