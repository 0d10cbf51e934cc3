// An annotation that names a fault silences each of its cases, in every engine that the case reaches.
import { expect, it } from "vitest";
import { compare, rulesReaching } from "../../cli/engines/compare.ts";
import { rules } from "../../policies/index.ts";
import { ignoring } from "../admission/objects.ts";
import { bundleEngines, engines, joinEngines } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { isAdmissible } from "./admissible.ts";
import { clustersFor, compareCluster } from "./clusters.ts";
import { defaultOptions, joinIds } from "./fixtures.ts";
import { once, writePack } from "./packs.ts";
import { pinned, trialOf } from "./sample.ts";

const trials = rules.filter(({ id, fault }) => id !== fault).flatMap((rule) => trialOf(rule) ?? []);
const alone = trials.filter(({ rule }) => !joinIds.has(rule.id));
const pack = once(() => writePack(alone.map(pinned), defaultOptions));

describeEngines([...engines, ...bundleEngines], (engine) => {
  it("reports a case, but not on an object that ignores its fault", { timeout: 600_000 }, async () => {
    const reached = rulesReaching(engine, pack()).map(({ id }) => id);
    const own = alone.filter(
      ({ rule, firing }) => reached.includes(rule.id) && (!engine.validates || isAdmissible(firing)),
    );
    const samples = own.flatMap(({ rule, firing: { object } }) => [
      { object, label: `plain ${rule.id}` },
      { object: ignoring(object, rule.fault), label: `ignored ${rule.id}` },
    ]);
    const isAbout = (rule: string, label: string) => label.endsWith(` ${rule}`);
    const { found } = await compare(
      engine,
      pack(),
      samples,
      () => (rule, index) => isAbout(rule, samples[index]!.label),
    );
    expect(own).not.toEqual([]);
    expect(found.filter((pair) => isAbout(pair.split(" ")[0]!, pair))).toEqual(
      own.map(({ rule: { id } }) => `${id} plain ${id}`).sort(),
    );
  });
});

describeEngines(joinEngines, (engine) => {
  it("reports a case of a join, but not on objects that ignore its fault", { timeout: 600_000 }, async () => {
    let reported = 0;
    for (const { rule, firing } of trials.filter(({ rule }) => joinIds.has(rule.id))) {
      for (const cluster of clustersFor(engine, [firing.fixture])) {
        const pairsIn = async (documents: typeof cluster.documents) =>
          (await compareCluster(engine, { ...cluster, documents })).found.filter((pair) =>
            pair.startsWith(`${rule.id} `),
          );
        reported += (await pairsIn(cluster.documents)).length;
        const annotated = cluster.documents.map((each) => ({ ...each, object: ignoring(each.object, rule.fault) }));
        expect(await pairsIn(annotated)).toEqual([]);
      }
    }
    expect(reported).toBeGreaterThan(0);
  });
});
