// Every cluster in every engine that can join.
import { afterAll, expect, it } from "vitest";
import { Summary } from "../../cli/engines/summary.ts";
import { isForThoroughSuite, joinEngines } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { clustersFor, compareCluster, joins } from "./clusters.ts";
import { joinIds } from "./fixtures.ts";
import { isWorthItsTime } from "./pairs.ts";

const summary = new Summary(joins.map(({ id }) => id));
afterAll(() => void process.stdout.write(summary.toString()));

it("knows the cross-resource rules", () => expect(joinIds.size).toBeGreaterThan(0));

describeEngines(
  joinEngines.filter((engine) => isForThoroughSuite(engine) && clustersFor(engine).length > 0),
  (engine) => {
    const clusters = clustersFor(engine).filter(({ path }) => isWorthItsTime(engine, path));
    it.for(clusters)("agrees with the evaluator on $path", async (fixture) => {
      const { found, expected } = await compareCluster(engine, fixture);
      summary.record(engine.name, found, expected);
      expect(found).toEqual(expected);
    });
  },
);
