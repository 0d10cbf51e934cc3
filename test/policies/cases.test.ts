// What cases mean, on rules made for the purpose.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { overstated } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { selectRules, type PackOptions } from "../../codegen/compile/rules.ts";
import { any, kind, model, only, rule, view, type CaseDefinition, type Rule } from "../../codegen/dsl/index.ts";
import { isGraver, SEVERITIES, type Form } from "../../codegen/ir/rule.ts";

const described = model.object({ spec: model.object({ size: model.integer() }) });
const [box, bag] = ["Box", "Bag"].map((name) =>
  kind({ apiVersion: "example.com/v1", kind: name, plural: "things", namespaced: false, model: described }),
);
const thing = view([box, bag], (resource) => resource.as(box).spec);
type Thing = ReturnType<typeof thing.open>;

const faultOf = (cases: CaseDefinition<Thing>[]) =>
  rule({ id: "big", summary: "Too big", remedy: "Shrink it.", on: thing, cases });
const above = (least: number) => (spec: Thing) => spec.size.greaterThan(least);
const OPTIONS: PackOptions = { preset: "all", versions: { karpenter: "1.0.0" } };

function judged(rules: Rule[], size: number, { kind = "Box", ignore = "", form = "exact" as Form, ...options } = {}) {
  const object = {
    apiVersion: "example.com/v1",
    kind,
    metadata: { annotations: { "karplint/ignore": ignore } },
    spec: { size },
  };
  return createJudge(rules, { ...OPTIONS, ...options }, form).judge({ object });
}
const reported = (...given: Parameters<typeof judged>) => judged(...given).map(({ rule }) => rule.id);

const big = faultOf([
  {
    id: "huge",
    severity: "error",
    message: "M.",
    versions: { karpenter: "<2" },
    on: only(thing, box),
    when: above(100),
  },
  { severity: "warning", message: "M.", when: above(10) },
  { id: "biggish", severity: "info", message: "M.", when: above(1) },
]);

it("reports the first case that holds", () => {
  expect([1000, 50, 5, 0].map((size) => reported(big, size))).toEqual([["huge"], ["big"], ["biggish"], []]);
});

it("passes over a case that is for another version or kind", () => {
  expect(reported(big, 1000, { versions: { karpenter: "2.0.0" } })).toEqual(["big"]);
  expect(reported(big, 1000, { kind: "Bag" })).toEqual(["big"]);
});

it("silences every case by the fault's id, and one by its own, with no other in its place", () => {
  const left = (options: object) => [1000, 50, 5].flatMap((size) => reported(big, size, options));
  expect(left({ ignore: "big" })).toEqual([]);
  expect(left({ severities: { big: "off" } })).toEqual([]);
  expect(left({ ignore: "huge" })).toEqual(["big", "biggish"]);
  expect(left({ severities: { huge: "off" } })).toEqual(["big", "biggish"]);
});

it.each([
  [{ big: "error" }, "huge:error big:error"],
  [{ big: "warning" }, "huge:warning big:warning"],
  [{ big: "info" }, "huge:info big:info"],
  [{ big: "off", huge: "warning" }, "huge:warning"],
  [{ biggish: "error" }, "huge:error big:warning biggish:error"],
] as const)("a fault's severity lowers its other cases and never raises them: %j", (severities, expected) => {
  const selected = selectRules(big, { ...OPTIONS, preset: "recommended", severities });
  expect(selected.map(({ id, severity }) => `${id}:${severity}`).join(" ")).toBe(expected);
});

describe("exactly", () => {
  const rules = faultOf([
    { severity: "error", message: "M.", when: above(100), exactly: above(50) },
    { id: "biggish", severity: "warning", message: "M.", when: above(10) },
  ]);

  it("is run by the checker, while the engines get `when` and exclude by it", () => {
    expect([reported(rules, 70), reported(rules, 70, { form: "portable" })]).toEqual([["big"], ["biggish"]]);
  });

  it("keeps the engines from saying more than the checker, in any fault that the DSL accepts", () => {
    const sizes = fc.subarray([0, 1, 2, 3]);
    const isAmong = (some: number[]) => (spec: Thing) => any(...some.map((size) => spec.size.equals(size)));
    const oneCase = fc.record({ severity: fc.constantFrom(...SEVERITIES), portable: sizes, more: fc.option(sizes) });
    let accepted = 0;
    const property = fc.property(fc.array(oneCase, { minLength: 1, maxLength: 4 }), (cases) => {
      const build = () =>
        faultOf(
          cases.map(({ severity, portable, more }, index) => ({
            ...(index > 0 && { id: `case-${index}` }),
            severity,
            message: "M.",
            when: isAmong(portable),
            exactly: more ? isAmong([...portable, ...more]) : undefined,
          })),
        );
      const isUnsafe = cases.some(({ severity }, index) =>
        cases.slice(0, index).some((earlier) => earlier.more && isGraver(severity, earlier.severity)),
      );
      if (isUnsafe) return void expect(build).toThrow(/is graver than/);
      accepted++;
      for (const size of [0, 1, 2, 3]) {
        const first = cases.findIndex(({ portable, more }) => [...portable, ...(more ?? [])].includes(size));
        expect(reported(build(), size)).toEqual(first < 0 ? [] : [first === 0 ? "big" : `case-${first}`]);
        expect(overstated(judged(build(), size, { form: "portable" }), judged(build(), size))).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(accepted).toBeGreaterThan(50);
  });
});

it("needs one case with the fault's id", () => {
  const unnamed = { severity: "error", message: "M.", when: above(1) } as const;
  expect(() => faultOf([{ ...unnamed, id: "other" }])).toThrow(/one case of big/);
  expect(() => faultOf([unnamed, unnamed])).toThrow(/one case of big/);
});
