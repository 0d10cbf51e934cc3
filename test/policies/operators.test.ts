// The operators' conditions, which engines run, agree with the model.
import fc from "fast-check";
import { it } from "vitest";
import type { Condition } from "../../codegen/dsl/index.ts";
import { BOUNDS, COMPARISONS, SET_OPERATORS } from "../../karpenter/scheduling/operators.ts";
import { allows, valuesOf } from "../../karpenter/scheduling/requirements.ts";
import { tester } from "../../policies/lib/objects/reading.ts";
import { allowsAbsence, rejects, startsAbove, type Requirement } from "../../policies/lib/requirements/operators.ts";
import { nodePool } from "../../policies/resources/index.ts";

interface Written {
  operator: string;
  values: string[];
}

const NUMBERS = ["0", "1", "2", "3", "4", "5", "6"];
const value = fc.constantFrom(...NUMBERS, "spot", "");
const comparison = fc.record({
  operator: fc.constantFrom(...COMPARISONS),
  values: fc.tuple(fc.constantFrom(...NUMBERS.slice(1, -1))),
});
// The API server refuses a pod's empty list, which Karpenter would read as another operator.
const listing = fc.record({
  operator: fc.constantFrom(...Object.keys(SET_OPERATORS)),
  values: fc.array(value, { minLength: 1, maxLength: 3 }),
});
const requirement = fc.oneof(comparison, listing);
const RUNS = { seed: 1, numRuns: 1000 };

function conditionOn(build: (first: Requirement, second: Requirement) => Condition) {
  const holds = tester(nodePool, ({ requirements }) =>
    requirements.some((first) =>
      first.key
        .equals("first")
        .and(requirements.some((second) => second.key.equals("second").and(build(first, second)))),
    ),
  );
  return (first: Written, second = first) => {
    const requirements = Object.entries({ first, second }).map(([key, written]) => ({ key, ...written }));
    return holds({ apiVersion: "karpenter.sh/v1", kind: "NodePool", spec: { template: { spec: { requirements } } } });
  };
}

const passes = (written: Written, label?: string) => allows(valuesOf(written), label);

it("allows a missing label where the model does", () => {
  const isAllowed = conditionOn(allowsAbsence);
  fc.assert(
    fc.property(requirement, (written) => isAllowed(written) === passes(written)),
    RUNS,
  );
});

it("rejects what the model does, except that a comparison passes no verdict on a name", () => {
  const isRejected = conditionOn((first, second) => second.values.some((label) => rejects(first, label)));
  const agrees = (written: Written, label: string) => {
    const isJudged = NUMBERS.includes(label) || !COMPARISONS.includes(written.operator);
    return isRejected(written, { operator: "In", values: [label] }) === (isJudged && !passes(written, label));
  };
  fc.assert(fc.property(requirement, value, agrees), RUNS);
});

it("finds a lower bound above an upper one where the model leaves no number", () => {
  const isAbove = conditionOn(startsAbove);
  const agrees = (first: Written, second: Written) => {
    const leavesNone = !NUMBERS.some((label) => passes(first, label) && passes(second, label));
    return isAbove(first, second) === (leavesNone && BOUNDS[first.operator].isLower);
  };
  fc.assert(fc.property(comparison, comparison, agrees), RUNS);
});
