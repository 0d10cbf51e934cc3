// Every cross-resource rule fires, and stays silent, in every engine that it reaches. joins.test.ts runs every fixture.
import { expect, it } from "vitest";
import { isForQuickSuite, joinEngines } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { clustersFor, compareCluster } from "./clusters.ts";
import { metIn, reaching, sampleOf } from "./sample.ts";

const { trials, expectAllMet } = sampleOf("cross-resource");

describeEngines(joinEngines.filter(isForQuickSuite), (engine) => {
  it("agrees with the evaluator on every join that it reaches", { timeout: 600_000 }, async () => {
    const own = reaching(engine, trials);
    const picked = new Set(own.flatMap(({ firing, silent }) => [firing.fixture, silent.fixture]));
    const clusters = clustersFor(engine, [...picked]);
    const agreed: string[] = [];
    for (const cluster of clusters) {
      const { found, expected } = await compareCluster(engine, cluster);
      expect(found).toEqual(expected);
      agreed.push(...found);
    }
    const given = clusters.flatMap(({ documents }) => documents);
    expectAllMet(engine, metIn(own, given, agreed));
  });
});
