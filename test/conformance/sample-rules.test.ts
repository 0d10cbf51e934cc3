// Every single-resource rule fires, and stays silent, in every engine that it reaches. engines.test.ts runs every fixture.
import { expect, it } from "vitest";
import { compare, type BuiltPack } from "../../cli/engines/compare.ts";
import type { Engine, RequiredPairs } from "../../cli/engines/engine.ts";
import { isSameResource } from "../../codegen/ir/nodes.ts";
import { engines, isForQuickSuite } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { isAdmissible } from "./admissible.ts";
import { defaultOptions } from "./fixtures.ts";
import { committedPack, once, writePack } from "./packs.ts";
import { isSame, metIn, pairOf, pinned, reaching, sampleOf, type Trial } from "./sample.ts";

const { trials, expectAllMet } = sampleOf("single");

const inDist = trials.filter(({ rule, options }) => rule.severity !== "info" && isSame(options, defaultOptions));
const others = trials.filter((trial) => !inDist.includes(trial));
const runs = [
  { own: inDist, pack: committedPack },
  { own: others, pack: once(() => writePack(others.map(pinned), defaultOptions)) },
];

/** The same trials, each with the first of all their silent documents that will do for it. That leaves only a few. */
function sharingSilence(trials: readonly Trial[]): Trial[] {
  return trials.map((trial) => {
    const willDo = (pick: Trial["silent"]) => isSameResource(pick.object, trial.silent.object) && !trial.fires(pick);
    return { ...trial, silent: trials.map(({ silent }) => silent).find(willDo)! };
  });
}

/** Kyverno compiles a policy anew for each document, so it is asked only for the trials' own pairs. */
async function runIn(engine: Engine, pack: BuiltPack, reached: readonly Trial[]): Promise<string[]> {
  const isSlow = engine.target.startsWith("kyverno");
  const own = isSlow ? sharingSilence(reached) : reached;
  const picks = new Map(own.flatMap(({ firing, silent }) => [firing, silent]).map((pick) => [pick.label, pick]));
  const cases = [...picks.values()].filter((pick) => !engine.validates || isAdmissible(pick));
  const asked = new Set(own.flatMap(({ rule, firing, silent }) => [pairOf(rule, firing), pairOf(rule, silent)]));
  const isAsked: RequiredPairs = (id, index) => asked.has(`${id} ${cases[index]!.label}`);

  const { found, expected } = await compare(engine, pack, cases, () => isAsked);
  expect(found).toEqual(expected.filter((pair) => !isSlow || asked.has(pair) || found.includes(pair)));
  return metIn(own, cases, found);
}

describeEngines(engines.filter(isForQuickSuite), (engine) => {
  it("agrees with the evaluator on every rule that it reaches", { timeout: 600_000 }, async () => {
    const met: string[] = [];
    for (const { own, pack } of runs) {
      const reached = reaching(engine, own);
      if (reached.length > 0) met.push(...(await runIn(engine, pack(), reached)));
    }
    expectAllMet(engine, met);
  });
});
