// Every condition of every rule must matter to some fixture: otherwise a form of the fault, or a look-alike, has none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { compileRule, selectRules } from "../../codegen/compile/rules.ts";
import { compileCondition, createContext, type Context } from "../../codegen/evaluate/closures.ts";
import { ONE_CLUSTER, World } from "../../codegen/evaluate/world.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { isSameResource, type Condition } from "../../codegen/ir/nodes.ts";
import { identityOf, isJoin } from "../../codegen/ir/traverse.ts";
import { withoutPlaces } from "../../codegen/simplify/simplify.ts";
import { rules } from "../../policies/index.ts";
import { allFixtures, fixtures, type Fixture } from "../conformance/fixtures.ts";
import { identitiesIn, mutantsOf, mutate, type Mutant } from "./mutants.ts";

const LEAST_KILLED = 0.95;

/** One rule under one set of options, with the documents that it judges there. */
interface Trial {
  readonly id: string;
  readonly condition: Condition;
  readonly contexts: readonly Context[];
}

function contextsOf({ documents, isCluster }: Fixture, joins: boolean): Context[] {
  if (joins && !isCluster) return [];
  const subjects = documents.map(({ object }) => ({ object: object as DataMap }));
  const world = new World(subjects, ONE_CLUSTER);
  return subjects.map((subject) => createContext(subject, joins ? world.around(subject) : undefined));
}

function trials(): Trial[] {
  return [...new Set(allFixtures.map(({ options }) => JSON.stringify(options)))].flatMap((key) => {
    const given = allFixtures.filter(({ options }) => JSON.stringify(options) === key);
    const { options } = given[0]!;
    return selectRules(rules, options).map((rule) => {
      const condition = withoutPlaces(compileRule(rule, options).condition);
      const ownFirst = given.toSorted((left, right) => Number(right.rule === rule.id) - Number(left.rule === rule.id));
      const contexts = ownFirst
        .flatMap((fixture) => contextsOf(fixture, isJoin(condition)))
        .filter(({ variables }) => rule.types.some((type) => isSameResource(type, variables.resource as never)));
      return { id: rule.id, condition, contexts };
    });
  });
}

function isKilled(mutant: Mutant, { condition, contexts }: Trial): boolean {
  if (!identitiesIn(condition).has(mutant.target)) return false;
  const [original, mutated] = [compileCondition(condition), compileCondition(mutate(condition, mutant))];
  return contexts.some((context) => original(context) !== mutated({ ...context, cache: new Map() }));
}

it("lets a fixture notice nearly every mutant, and has a reason for each of the others", { timeout: 600_000 }, () => {
  const all = trials();
  // A rule is mutated as it stands for the versions of its own fixtures.
  const isOwn = ({ id, contexts }: Trial) =>
    fixtures.some(
      ({ rule, documents }) =>
        rule === id && documents.some(({ object }) => object === contexts[0]?.variables.resource),
    );
  const mutants = new Map(
    all
      .filter(isOwn)
      .flatMap(({ id, condition }) => mutantsOf(condition, id))
      .map((mutant) => [`${mutant.target} ${identityOf(mutant.replacement)}`, mutant]),
  );
  const survivors = [...mutants.values()].filter((mutant) => !all.some((trial) => isKilled(mutant, trial)));
  const killed = mutants.size - survivors.length;
  process.stdout.write(
    `${killed} of ${mutants.size} mutants killed (${((100 * killed) / mutants.size).toFixed(1)}%)\n`,
  );

  const excused: Record<string, string[]> =
    parse(readFileSync(join(import.meta.dirname, "survivors.yaml"), "utf8")) ?? {};
  const listed = new Set(Object.values(excused).flat());
  const names = new Set(survivors.map(({ name }) => name));
  expect
    .soft([...names].filter((name) => !listed.has(name)).sort(), "add a fixture, or a reason to survivors.yaml")
    .toEqual([]);
  if (fixtures.length < allFixtures.length) return;
  expect
    .soft(
      [...listed].filter((name) => !names.has(name)),
      "these no longer survive",
    )
    .toEqual([]);
  expect(killed / mutants.size).toBeGreaterThanOrEqual(LEAST_KILLED);
});
