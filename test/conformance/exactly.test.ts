// Whatever `when` reports, the checker reports: on each fault's fixtures, with seeded random damage.
import { expect, it } from "vitest";
import { evaluate, overstated } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { faultsOf, type Form, type Rule } from "../../codegen/ir/rule.ts";
import { someNode } from "../../codegen/ir/traverse.ts";
import { rules } from "../../policies/index.ts";
import { mutated } from "../differential/generate/mutants.ts";
import { Random } from "../differential/generate/random.ts";
import { Vocabulary } from "../differential/generate/vocabulary.ts";
import { PAIRS, SEED } from "../differential/size.ts";
import { chosen, defaultOptions, fixtures } from "./fixtures.ts";

const callsPlainCode = (rule: Rule, form: Form) =>
  someNode(compileRule(rule, defaultOptions, form).condition, ({ kind }) => kind === "native");

/** The others run the same condition in the checker as in the engines, or reach no engine. */
const twoSided = faultsOf(rules).filter(
  ({ id, cases }) =>
    fixtures.some(({ fault }) => fault === id) &&
    cases.some((rule) => callsPlainCode(rule, "exact")) &&
    cases.some((rule) => !callsPlainCode(rule, "portable")),
);

it.skipIf(chosen)("has faults with both forms", () => {
  expect(twoSided.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["budget-schedule-invalid", "old-api-field-pruned"]),
  );
});

it.for(twoSided)("$id: no engine reports what the checker does not", ({ id, cases }) => {
  const random = new Random(`${SEED} ${id}`);
  const vocabulary = new Vocabulary(random);
  const own = fixtures.filter(({ fault }) => fault === id);
  let reported = 0;
  for (const { options, documents, isCluster } of own) {
    const [portable, exact] = (["portable", "exact"] as const).map((form) => createJudge(cases, options, form));
    for (let round = 0; round < PAIRS / own.length / documents.length; round++) {
      const objects = documents.map(({ object }) => ({ ...object, spec: mutated(vocabulary, object.spec) }));
      const inChecker = evaluate(exact, objects, isCluster);
      for (const [index, violations] of evaluate(portable, objects, isCluster).entries()) {
        reported += violations.filter(({ rule }) => !someNode(rule.condition, ({ kind }) => kind === "native")).length;
        expect(overstated(violations, inChecker[index]), JSON.stringify(objects[index])).toEqual([]);
      }
    }
  }
  expect(reported).toBeGreaterThan(0);
});
