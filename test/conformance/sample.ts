// The quick suite's sample. For each rule, two of its fault's documents: one on which it fires, and one on which it does not.
import { expect } from "vitest";
import { evaluate, type Sample } from "../../cli/engines/compare.ts";
import { isControlled } from "../../cli/engines/controlled.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule, type PackOptions } from "../../codegen/compile/rules.ts";
import { isSameResource } from "../../codegen/ir/nodes.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { unmetVersion } from "../../codegen/ir/versions.ts";
import { targetNamed, TARGETS } from "../../codegen/targets/pack.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import { rules } from "../../policies/index.ts";
import { isAdmissible, isForEngines } from "./admissible.ts";
import { fitsServer } from "./clusters.ts";
import { defaultOptions, fixtures, joinIds, type Fixture, type FixtureDocument } from "./fixtures.ts";
import { committedPack } from "./packs.ts";

interface Pick extends FixtureDocument {
  readonly fixture: Fixture;
}

export interface Trial {
  readonly rule: Rule;
  /** The versions for which both are judged. */
  readonly options: PackOptions;
  readonly firing: Pick;
  readonly silent: Pick;
  readonly fires: (pick: Pick) => boolean;
}

export const isSame = (left: PackOptions, right: PackOptions) => JSON.stringify(left) === JSON.stringify(right);

/** Those that pass the first test come first, and so on. */
const ranked = (picks: readonly Pick[], ...tests: ((pick: Pick) => boolean)[]): readonly Pick[] =>
  tests.reduceRight((order, test) => [...order.filter(test), ...order.filter((pick) => !test(pick))], picks);

/** It may report another object than the one that a fixture names. */
const isClusterForm = (rule: Rule) => rules.some(({ inCluster }) => inCluster === rule);

/** Nothing, if the fixtures have no such documents. */
export function trialOf(rule: Rule): Trial | undefined {
  const isJoin = joinIds.has(rule.id);
  // An engine that skips a document is silent on it, whatever the rule says.
  const isJudged = (pick: Pick) =>
    isForEngines(pick) && !isControlled(pick.object) && rule.types.some((type) => isSameResource(type, pick.object));
  const picks = fixtures
    .filter(({ fault, isCluster }) => fault === rule.fault && (isCluster || !isJoin))
    .flatMap((fixture) => fixture.documents.map((document) => ({ ...document, fixture })))
    .filter(isJudged);
  const firesUnder = (options: PackOptions) => {
    const judge = createJudge([rule], options, "portable");
    return ({ object, fixture }: Pick) => {
      const objects = isJoin ? fixture.documents.map((document) => document.object) : [object];
      return evaluate(judge, objects, isJoin)[objects.indexOf(object)]!.length > 0;
    };
  };
  const suitsServer = (pick: Pick) => (isJoin ? fitsServer(pick.fixture) : isAdmissible(pick));

  // The checker may find more than the engines do, so what a document declares is not enough.
  const firing = ranked(
    picks.filter(({ expected }) => isClusterForm(rule) || expected.includes(rule.id)),
    suitsServer,
    ({ fixture }) => isSame(fixture.options, defaultOptions),
    // Each cluster is a run of its own, so one that shows both is best.
    ({ fixture }) => isJoin && picks.some((pick) => pick.fixture === fixture && !pick.expected.includes(rule.id)),
  ).find((pick) => firesUnder(pick.fixture.options)(pick));
  if (!firing) return undefined;

  const { options } = firing.fixture;
  const fires = firesUnder(options);
  const silent = ranked(
    picks.filter(({ fixture }) => !isJoin || isSame(fixture.options, options)),
    suitsServer,
    ({ fixture }) => isJoin && fixture === firing.fixture,
    ({ object }) => isSameResource(object, firing.object),
    ({ fixture }) => fixture.verdict === "good",
  ).find((pick) => !fires(pick));
  return silent && { rule, options, firing, silent, fires };
}

/** The rule as it is built for the trial's versions, so that the rules of all versions can share one pack. */
export const pinned = ({ rule, options }: Trial): Rule => ({
  ...rule,
  versions: undefined,
  build: (_, form) => rule.build(options, form),
});

const { entries } = committedPack();

/** rules.json says so for every preset, but not for the rules of other versions. */
function reaches(rule: Rule, name: string): boolean {
  if (!unmetVersion(rule, defaultOptions)) return entries.find(({ id }) => id === rule.id)?.targets[name] === true;
  return reachOf(compileRule(rule, defaultOptions), targetNamed(name)) === true;
}

export const pairOf = (rule: Rule, { label }: Sample) => `${rule.id} ${label}`;

/** The ids of the rules that an engine reported on the one document, and passed on the other. */
export function metIn(trials: readonly Trial[], given: readonly Sample[], found: readonly string[]): string[] {
  return trials
    .filter(({ rule, firing }) => found.includes(pairOf(rule, firing)))
    .filter(
      ({ rule, silent }) => given.some(({ label }) => label === silent.label) && !found.includes(pairOf(rule, silent)),
    )
    .map(({ rule }) => rule.id);
}

export function sampleOf(scope: "single" | "cross-resource") {
  const tested = rules.filter(
    (rule) =>
      joinIds.has(rule.id) === (scope === "cross-resource") &&
      fixtures.some(({ fault }) => fault === rule.fault) &&
      TARGETS.some(({ name }) => reaches(rule, name)),
  );
  return {
    trials: tested.flatMap((rule) => [rule, rule.inCluster ?? []].flat()).flatMap((rule) => trialOf(rule) ?? []),
    /** It goes by the rules, so one that has no trial fails too. */
    expectAllMet({ target }: Engine, met: readonly string[]) {
      const unmet = tested.filter((rule) => reaches(rule, target) && !met.includes(rule.id)).map(({ id }) => id);
      expect(unmet, "rules that need a fixture on which this engine fires, and one on which it does not").toEqual([]);
    },
  };
}

export const reaching = ({ target }: Engine, trials: readonly Trial[]) =>
  trials
    .filter(({ rule }) => (targetNamed(target).judges === "admission" ? !rule.inCluster : !isClusterForm(rule)))
    .filter(({ rule }) => reaches(rule, target));
