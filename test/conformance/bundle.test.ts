// The bundle runs in its engines, and must find what the reference evaluator finds. In it, rules share their work.
import { expect, it } from "vitest";
import { compareAsNamed } from "../../cli/engines/compare.ts";
import { rules } from "../../policies/index.ts";
import { bundleEngines, bundleOnCluster } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { isAdmissible, isForEngines } from "./admissible.ts";
import { chosen, defaultOptions, fixtures } from "./fixtures.ts";
import { committedPack, compare, once, writePack } from "./packs.ts";
import { isSame, reaching, sampleOf, type Trial } from "./sample.ts";

const pack = once(() => (chosen ? writePack(rules, { ...defaultOptions, preset: "recommended" }) : committedPack()));
const alone = fixtures.flatMap(({ documents, isCluster }) => (isCluster ? [] : documents)).filter(isForEngines);
const isShipped = ({ rule, options }: Trial) => rule.severity !== "info" && isSame(options, defaultOptions);

describeEngines(bundleEngines, (engine) => {
  it("agrees with the evaluator on the objects that stand alone", { timeout: 900_000 }, async () => {
    // Kyverno compiles the bundle anew for each object. Each rule's document is a silent one for most other rules.
    const isSlow = engine.target === "kyverno-validating" && !process.env.EVERY_PAIR;
    const trials = isSlow ? reaching(engine, sampleOf("single").trials).filter(isShipped) : [];
    const cases = isSlow ? [...new Map(trials.map(({ firing }) => [firing.label, firing])).values()] : alone;
    const { found, expected } = await compare(engine, pack(), engine.validates ? cases.filter(isAdmissible) : cases);
    expect(found).toEqual(expected);
    if (!chosen) expect(found.length).toBeGreaterThan(50);
  });
});

const joins = reaching(bundleOnCluster, sampleOf("cross-resource").trials).filter(isShipped);

describeEngines(joins.length > 0 ? [bundleOnCluster] : [], (engine) => {
  it.for(joins)("agrees with the evaluator on a cluster that breaks $rule.id", async ({ rule, firing }) => {
    const { found, expected } = await compareAsNamed(engine, pack(), firing.fixture.documents, true);
    expect(found).toEqual(expected);
    expect(found).toContain(`${rule.id} ${firing.label}`);
  });
});
