// Every artifact runs in its engine on every fixture, and must find what the reference evaluator finds.
// joins.test.ts does the same for the rules that compare objects.
import { afterAll, expect, it } from "vitest";
import type { Engine } from "../../cli/engines/engine.ts";
import { selectRules } from "../../codegen/compile/rules.ts";
import { rules } from "../../policies/index.ts";
import { engines, isForThoroughSuite } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { isAdmissible, isForEngines } from "./admissible.ts";
import { chosen, defaultOptions, fixtures, joinIds, type Fixture } from "./fixtures.ts";
import { committedPack, compare, once, writePack } from "./packs.ts";
import { isWorthItsTime } from "./pairs.ts";
import { Summary } from "../../cli/engines/summary.ts";

const tested = rules.filter(
  ({ id, fault }) => !joinIds.has(id) && (!chosen || fixtures.some((each) => each.fault === fault)),
);

const casesOf = (some: readonly Fixture[]) =>
  some.flatMap(({ documents, isCluster }) => (isCluster ? [] : documents)).filter(isForEngines);

const advice = tested.filter(({ severity }) => severity === "info");
const defaultRuns = chosen
  ? [{ name: "the chosen rules", pack: once(() => writePack(tested, defaultOptions)) }]
  : [
      { name: "dist/", pack: once(committedPack) },
      { name: "the advice that preset all adds", pack: once(() => writePack(advice, defaultOptions)) },
    ];

/** A fixture for another version also runs in a pack built for it, of the rules that such fixtures are about. */
const versionRuns = [
  ...new Set(fixtures.filter(({ isCluster }) => !isCluster).map(({ options }) => JSON.stringify(options))),
]
  .filter((options) => options !== JSON.stringify(defaultOptions))
  .map((options) => {
    const own = fixtures.filter((fixture) => JSON.stringify(fixture.options) === options);
    const named = new Set(
      own.flatMap(({ fault, documents }) => [fault, ...documents.flatMap(({ expected }) => expected)]),
    );
    const concerned = selectRules(
      tested.filter(({ id, fault }) => named.has(id) || named.has(fault)),
      own[0]!.options,
    );
    const name = Object.entries(own[0]!.options.versions).flat().join(" ");
    return { name, cases: casesOf(own), pack: once(() => writePack(concerned, own[0]!.options)) };
  });

const runs = [...defaultRuns.map((run) => ({ ...run, cases: casesOf(fixtures) })), ...versionRuns];
const summary = new Summary(tested.map(({ id }) => id));
afterAll(() => void process.stdout.write(summary.toString()));

/** Each run has a fixed cost. The quick suite shows these engines every rule of another version. */
const runsIn = ({ name }: Engine) =>
  /^(?:kyverno|yaml-language-server)/.test(name) && !chosen && !process.env.EVERY_PAIR
    ? runs.slice(0, defaultRuns.length)
    : runs;

describeEngines(engines.filter(isForThoroughSuite), (engine) => {
  it.each(runsIn(engine))("agrees with the evaluator on $name", { timeout: 900_000 }, async ({ pack, cases }) => {
    const given = cases.filter(
      (each) => (!engine.validates || isAdmissible(each)) && isWorthItsTime(engine, each.label),
    );
    const { found, expected } = await compare(engine, pack(), given);
    summary.record(engine.name, found, expected);
    expect(found).toEqual(expected);
  });
});
