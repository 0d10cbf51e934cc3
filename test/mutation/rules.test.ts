// Every condition of every rule must matter to some fixture: otherwise a form of the fault, or a look-alike, has none.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { rules } from "../../policies/index.ts";
import { chosen, fixtures } from "../conformance/fixtures.ts";
import { mutantsOf, type Mutant } from "./mutants.ts";
import { shapesIn } from "./shapes.ts";
import { allTrials, kills } from "./trials.ts";

const LEAST_KILLED = 0.95;

/** The names in survivors/, where each stands under the reason why no fixture notices it. */
function excusedNames(): Set<string> {
  const files = globSync("survivors/*.yaml", { cwd: import.meta.dirname, absolute: true });
  return new Set(files.flatMap((file) => Object.values<string[]>(parse(readFileSync(file, "utf8"))).flat()));
}

function describe({ name, rule, way }: Mutant): string {
  return [`${name}\n    in ${rule}`, ...way.map((step) => `      ${step}`)].join("\n");
}

it("lets a fixture notice nearly every mutant, and has a reason for each of the others", { timeout: 600_000 }, () => {
  const trials = allTrials().sort((left, right) => shapesIn(left.condition).size - shapesIn(right.condition).size);
  const mutants = new Map<string, Mutant>();
  // A rule is mutated as it stands for the versions of its own fixtures. A shared mutant goes by its smallest rule.
  for (const { id, condition } of trials.filter(({ isOwn }) => isOwn)) {
    for (const mutant of mutantsOf(condition, id)) {
      const key = `${mutant.target} ${mutant.dropped}`;
      if (!mutants.has(key)) mutants.set(key, mutant);
    }
  }
  const tested = new Set(
    rules.filter((rule) => fixtures.some(({ fault }) => fault === rule.fault)).map(({ id }) => id),
  );
  const tried = [...mutants.values()].filter(({ rule }) => tested.has(rule));
  const survivors = tried.filter((mutant) => {
    const ownFirst = [
      ...trials.filter(({ id }) => id === mutant.rule),
      ...trials.filter(({ id }) => id !== mutant.rule),
    ];
    return !ownFirst.some((trial) => kills(trial, mutant));
  });

  const excused = excusedNames();
  const unexplained = survivors.filter(({ name }) => !excused.has(name));
  const killed = tried.length - survivors.length;
  const score = `${killed} of ${tried.length} mutants killed (${((100 * killed) / tried.length).toFixed(1)}%)`;
  process.stdout.write([...unexplained.map(describe), score, ""].join("\n"));

  expect.soft(unexplained.length, "survivors that need a fixture, or a reason in survivors/").toBe(0);
  if (chosen) return;
  const stale = [...excused].filter((name) => !survivors.some((survivor) => survivor.name === name));
  expect.soft(stale, "these no longer survive").toEqual([]);
  expect(killed / tried.length).toBeGreaterThanOrEqual(LEAST_KILLED);
});
