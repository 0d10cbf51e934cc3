// The checker against what Karpenter's controllers refuse once the API server has stored an object.
import { describe, expect, it } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { rules, STRUCTURAL_RULES } from "../../policies/index.ts";
import { judged, JUDGED_RELEASE } from "./judge.ts";
import { HUGE, randomNodeClass, randomPool, RARE_CEL } from "./validation-cases.ts";

const CASES = 5000;

/** The rules which say that an object is refused. */
const REFUSALS = [
  ...STRUCTURAL_RULES,
  "duration-undecodable",
  "field-unknown",
  "label-or-taint-malformed",
  "taint-duplicated",
];

/** A slip can part `int` from its bracket, and CEL has that name as a value too. */
const NAME_OF_TYPE = /\b(?:int|double)\b(?!\()/;

interface Subject {
  readonly question: string;
  readonly make: Parameters<typeof judged<object, unknown>>[2];
  /** Rules that report some refusals among other faults. */
  readonly alsoReporting: readonly string[];
  /** What the checker is known to miss, by the case as JSON and upstream's words. */
  readonly outOfReach: Readonly<Record<string, (json: string, refusal: string) => boolean>>;
}

const SUBJECTS: Subject[] = [
  { question: "pool-validation", make: randomPool, alsoReporting: ["requirement-value-impossible"], outOfReach: {} },
  {
    question: "class-validation",
    make: randomNodeClass,
    alsoReporting: [],
    outOfReach: {
      "a number beyond 32 bits": (_json, refusal) => refusal.includes(`cannot unmarshal number ${HUGE}`),
      "CEL that is not followed": (json, refusal) =>
        refusal.startsWith("KubeletExpressionInvalid") &&
        (RARE_CEL.some((source) => json.includes(`"${source}"`)) || NAME_OF_TYPE.test(json)),
    },
  },
];

describe.each(SUBJECTS)("$question", ({ question, make, alsoReporting, outOfReach }) => {
  const asked = rules.filter(({ id }) => [...REFUSALS, ...alsoReporting].includes(id));
  const checker = createJudge(asked, { preset: "all", versions: { karpenter: JUDGED_RELEASE } });
  const outcomes = judged<object, { refusal?: string }>(question, CASES, make).map(({ asked, verdict }) => {
    const json = JSON.stringify(asked);
    const found = checker.judge({ object: JSON.parse(json) as DataMap });
    return { json, refusal: verdict.refusal, found: found.map(({ rule, message }) => ({ id: rule.id, message })) };
  });
  const refused = outcomes.filter(({ refusal }) => refusal !== undefined);

  it("has sound and damaged cases", () => {
    expect(refused.length / outcomes.length).toSatisfy((share: number) => share > 0.25 && share < 0.75);
  });

  it("refuses nothing that Karpenter accepts", () => {
    const wrong = outcomes.filter(({ refusal, found }) => !refusal && found.some(({ id }) => REFUSALS.includes(id)));
    expect(wrong).toEqual([]);
  });

  it("reports what Karpenter refuses", async ({ annotate }) => {
    const missed = refused.filter(({ found }) => found.length === 0);
    const excuses = missed.map(({ json, refusal }) =>
      Object.keys(outOfReach).find((name) => outOfReach[name]!(json, refusal!)),
    );
    expect(missed.filter((_miss, index) => !excuses[index])).toEqual([]);
    expect(missed.length / refused.length).toBeLessThan(0.05);
    const counts = Object.keys(outOfReach).map(
      (name) => `; missed for ${name}: ${excuses.filter((each) => each === name).length}`,
    );
    await annotate(`${outcomes.length} cases, of which Karpenter refused ${refused.length}${counts.join("")}`);
  });
});
