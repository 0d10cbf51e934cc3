import * as dsl from "../../../codegen/dsl/index.ts";
import type { DataMap } from "../../../codegen/ir/data.ts";
import { SEVERITIES, type Rule } from "../../../codegen/ir/rule.ts";
import type { KubeObject } from "../../../cli/engines/engine.ts";
import { SETTINGS, verdictsOf } from "../reference.ts";
import { Conditions } from "./conditions.ts";
import { randomObject } from "./documents.ts";
import { randomKinds, type Kinds } from "./kinds.ts";
import { Random } from "./random.ts";
import { Scope } from "./scope.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Rules, and the objects to try each on. For joins the objects are one cluster. */
export interface Round {
  readonly rules: readonly Rule[];
  readonly objects: readonly KubeObject[];
}

export interface RoundSize {
  readonly rules: number;
  readonly objects: number;
  readonly joins?: boolean;
}

/** Over some of the kinds, which may keep their record in different places. */
function randomView(random: Random, kinds: Kinds) {
  const [first, ...others] = random.sample(kinds, random.pick([1, 2, 3, 3]));
  const [isUniform, isPartial] = [random.percent(60), random.percent(20)];
  const variants = others.map((kind) => dsl.variant([kind], ({ spec }) => spec.other)).slice(isPartial ? 1 : 0);
  const select = (resource: dsl.Resource): dsl.Term =>
    isUniform
      ? resource.as(first!).spec.data
      : resource.select(
          "record",
          dsl.variant([first!], ({ spec }) => spec.data),
          ...variants,
        );
  return { kinds: [first!, ...others], select };
}

function randomRule(id: string, vocabulary: Vocabulary, kinds: Kinds, objects: readonly KubeObject[], joins: boolean) {
  const { random } = vocabulary;
  // The compiler refuses a message that is not one line of printable text.
  const sentence = () => `A ${vocabulary.awkward()} ${vocabulary.awkward()}.`.replace(/[\p{Cc}\p{Zl}]/gu, "_");
  const own = randomView(random, kinds);
  const others = () => {
    const theirs = randomView(random, kinds);
    return random.pick([dsl.related, dsl.relatedInNamespace])(dsl.view(theirs.kinds, theirs.select));
  };
  const rule = dsl.rule({
    id,
    severity: random.pick(SEVERITIES),
    summary: sentence(),
    message: sentence(),
    remedy: sentence(),
    on: dsl.view(own.kinds, (resource) => resource),
    when(resource) {
      const conditions = new Conditions({
        vocabulary,
        objects: objects as readonly DataMap[],
        ambition: random.pick([0, 20, 50]),
        isOfType: () => resource.is(...random.sample(kinds, 1 + random.below(2))),
        others: joins ? others : undefined,
      });
      const scope = new Scope(random).with(own.select(resource));
      return joins ? conditions.join(scope, random.below(3)) : conditions.condition(scope, 1 + random.below(3));
    },
  });
  // Built once, because each call would draw another condition.
  const body = rule.build(SETTINGS);
  return { ...rule, build: () => body };
}

export function randomRound(seed: string, size: RoundSize): Round {
  const random = new Random(seed);
  const vocabulary = new Vocabulary(random);
  const { record, kinds } = randomKinds(vocabulary);
  const objects = Array.from({ length: size.objects }, (_, index) =>
    randomObject(vocabulary, kinds[index % kinds.length]!, record, index),
  );
  const rules: Rule[] = [];
  while (rules.length < size.rules) {
    const rule = randomRule(`r${rules.length}`, vocabulary, kinds, objects, size.joins ?? false);
    const verdicts = verdictsOf(rule, objects);
    // A rule that always comes out the same shows little, but a few are kept for what the simplifier makes of them.
    if ((verdicts.includes(true) && verdicts.includes(false)) || random.percent(15)) rules.push(rule);
  }
  return { rules, objects };
}
