// What must not change what a rule means: the simplifier, the screens, the indexes, and unknown values.
import { expect, it } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { compileCondition } from "../../codegen/evaluate/closures.ts";
import { createContext } from "../../codegen/evaluate/context.ts";
import { World, type Grouping } from "../../codegen/evaluate/world.ts";
import { isMap, Unknown, type DataMap, type Subject } from "../../codegen/ir/data.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { isMetBy } from "../../codegen/simplify/mentions.ts";
import { wordsNeededBy } from "../../codegen/simplify/needed-words.ts";
import { quickTestOf } from "../../codegen/simplify/quick-test.ts";
import { conditionOf as simplifiedCondition } from "../../codegen/targets/target.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";
import type { Failure } from "./compare.ts";
import { oddValue } from "./generate/documents.ts";
import { Random } from "./generate/random.ts";
import { randomRound, type Round, type RoundSize } from "./generate/round.ts";
import { Vocabulary } from "./generate/vocabulary.ts";
import { roundsANumber } from "./limits.ts";
import { conditionOf, contextOf, isOfType, plainLoops, SETTINGS } from "./reference.ts";
import { describeFailure, shrink } from "./shrink.ts";
import { LONG_ENOUGH, PAIRS, SEED } from "./size.ts";

/** Given a rule and a cluster, says what is wrong for an object, if anything. */
type Property = (rule: Rule, cluster: readonly KubeObject[]) => (object: KubeObject) => string | false;

const SINGLE = { rules: 50, objects: 30 };
/** More objects of each kind than the evaluator would loop over without an index. */
const JOINS = { rules: 30, objects: 36, joins: true };

async function assertHolds(name: string, size: RoundSize, property: Property): Promise<void> {
  let pairs = 0;
  const find = async ({ rules, objects }: Round): Promise<Failure | undefined> => {
    for (const rule of rules) {
      const check = property(rule, objects);
      for (const object of objects.filter((each) => isOfType(each, rule.types))) {
        pairs++;
        const problem = check(object);
        if (problem)
          return { rule, objects: size.joins ? objects : [object], problem: `${object.metadata.name}: ${problem}` };
      }
    }
    return undefined;
  };
  for (let round = 0; pairs < Math.max(PAIRS, 2000); round++) {
    const failure = await find(randomRound(`${SEED} ${name} ${round}`, size));
    if (failure) expect.fail(describeFailure(await shrink(failure, find, 2000), `SEED=${SEED} round ${round}`));
  }
  process.stdout.write(`${name}: ${pairs} pairs\n`);
}

const differ = (found: unknown, due: unknown) => found !== due && `${found} instead of ${due}`;
const meaning = (rule: Rule) => compileCondition(conditionOf(rule));
const subjectOf = (object: KubeObject): Subject => ({ object: object as DataMap });

/** The object with some values below `spec` replaced. The same object always loses the same ones. */
function replacing(object: KubeObject, replace: (value: unknown) => unknown, { inLists = true } = {}): KubeObject {
  const random = new Random(object.metadata.name);
  const visit = (value: unknown): unknown => {
    if (value !== null && random.percent(12)) return replace(value);
    if (Array.isArray(value)) return inLists ? value.map(visit) : value;
    if (!isMap(value)) return value;
    const entries = Object.entries(value).map(([key, member]) => [key, visit(member)]);
    return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
  };
  return { ...object, spec: visit(object.spec) };
}

const withUnknowns = (object: KubeObject) => replacing(object, () => new Unknown("${X}"));

it.for([SINGLE, JOINS])("simplifies to the same meaning: %j", LONG_ENOUGH, (size) =>
  assertHolds(size === JOINS ? "simplifier, joins" : "simplifier", size, (rule, cluster) => {
    const simplified = compileCondition(simplifiedCondition(compileRule(rule, SETTINGS)));
    return (object) => differ(simplified(contextOf(object, cluster)), meaning(rule)(contextOf(object, cluster)));
  }),
);

it.for([SINGLE, JOINS])(
  "screens out some sound objects, and none that has the fault: %j",
  LONG_ENOUGH,
  async (size) => {
    const screenedOut = new Set<string>();
    await assertHolds(size === JOINS ? "screens, joins" : "screens", size, (rule, cluster) => {
      const fault = simplifiedCondition(compileRule(rule, SETTINGS));
      const quick = (breadth: number, isShallow: boolean) => (object: KubeObject) =>
        compileCondition(quickTestOf(fault, { breadth, isShallow }))(contextOf(object, cluster));
      const words = wordsNeededBy(fault);
      const screens = Object.entries({
        words: (object: KubeObject) => isMetBy(JSON.stringify(object).toLowerCase(), words),
        broad: quick(4, false),
        narrow: quick(1, true),
      });
      return (object) => {
        const failed = screens.filter(([, passes]) => !passes(object)).map(([name]) => name);
        for (const name of failed) screenedOut.add(name);
        return failed.length > 0 && meaning(rule)(contextOf(object, cluster)) === true && `screened out by ${failed}`;
      };
    });
    // The quick tests are for the API server, which gets no joins.
    expect([...screenedOut]).toEqual(expect.arrayContaining(size === JOINS ? ["words"] : ["words", "broad", "narrow"]));
  },
);

it.for([SINGLE, JOINS])("reports a finding, with a place, exactly where a rule holds: %j", LONG_ENOUGH, (size) =>
  assertHolds(size === JOINS ? "checker, joins" : "checker", size, (rule, cluster) => {
    const judge = createJudge([rule], { ...SETTINGS, preset: "all" });
    const among = judge.among(cluster.map(subjectOf));
    return (object) => {
      const violations = [...judge.judge(subjectOf(object)), ...among([subjectOf(object)]).flat()];
      return differ(violations.length > 0, meaning(rule)(contextOf(object, cluster)));
    };
  }),
);

it(
  "finds by index and from memory what a plain loop finds, among unknown values and uncertain neighbours",
  LONG_ENOUGH,
  () =>
    assertHolds("indexes", JOINS, (rule, known) => {
      const cluster = known.map((object, index) => (index % 5 === 0 ? withUnknowns(object) : object));
      const groupOf = ({ object }: Subject) => (object as KubeObject).metadata.name.at(-1)!.replace(/[2-9]/, "most");
      const grouping: Grouping<Subject> = {
        together: (own, other) => (groupOf(other) === "0" ? undefined : groupOf(own) === groupOf(other)),
        viewpoint: groupOf,
      };
      const world = new World(cluster.map(subjectOf), grouping);
      return (object) => {
        const subject = subjectOf(cluster[known.indexOf(object)]!);
        const plain = createContext(
          subject,
          plainLoops(cluster, (other) => grouping.together(subject, subjectOf(other))),
        );
        // What is remembered for a patch that looks the same must not be taken for this object's answer.
        meaning(rule)(createContext({ ...subject, partial: true }, world.around(subject)));
        const problem = differ(meaning(rule)(createContext(subject, world.around(subject))), meaning(rule)(plain));
        return problem && !roundsANumber(conditionOf(rule), plain) && problem;
      };
    }),
);

it.for([SINGLE, JOINS])(
  "gives a verdict on unknown values only if every filling agrees: %j",
  LONG_ENOUGH,
  async (size) => {
    const verdicts = { given: 0, withheld: 0 };
    const vocabulary = new Vocabulary(new Random(SEED));
    await assertHolds(size === JOINS ? "unknown values, joins" : "unknown values", size, (rule, cluster) => {
      // An unknown value stands for a value: null would take its key out of the map.
      const fill = (object: KubeObject) => replacing(object, () => oddValue(vocabulary) ?? "");
      const [unknown, ...fillings] = [cluster.map(withUnknowns), cluster, cluster.map(fill), cluster.map(fill)];
      return (object) => {
        const verdictIn = (objects: readonly KubeObject[]) =>
          meaning(rule)(contextOf(objects[cluster.indexOf(object)]!, objects));
        const verdict = verdictIn(unknown!);
        verdicts[verdict === undefined ? "withheld" : "given"]++;
        return (
          verdict !== undefined && fillings.some((filled) => verdictIn(filled) !== verdict) && `${verdict} too soon`
        );
      };
    });
    expect(verdicts.withheld).toBeGreaterThan(0);
    expect(verdicts.given).toBeGreaterThan(verdicts.withheld / 10);
  },
);

it("gives a verdict on a patch only if it holds for the whole object", LONG_ENOUGH, () =>
  assertHolds("patches", SINGLE, (rule) => (object) => {
    const patch = replacing(object, () => undefined, { inLists: false });
    const verdict = meaning(rule)(createContext({ ...subjectOf(patch), partial: true }));
    return verdict !== undefined && differ(verdict, meaning(rule)(contextOf(object, [])));
  }),
);
