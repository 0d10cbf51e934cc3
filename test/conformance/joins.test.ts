// Each fixture of a cross-resource rule is one cluster. Every engine that can join gets it whole.
import { afterAll, expect, it } from "vitest";
import { compareAsNamed } from "../../cli/engines/compare.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { joinEngines } from "../engines/index.ts";
import { describeWith } from "../engines/requirements.ts";
import { fixtures, joinIds, type Fixture } from "./fixtures.ts";
import { writePack, type BuiltPack } from "./packs.ts";
import { Summary } from "../../cli/engines/summary.ts";

const clusters = fixtures.filter(({ isCluster }) => isCluster);
const joins = rules.filter(({ id, fault }) => joinIds.has(id) && clusters.some((each) => each.fault === fault));
const packs = new Map<string, BuiltPack>();

function packFor({ options }: Fixture, some = joins, targets = TARGETS): BuiltPack {
  const key = JSON.stringify([options, some.map(({ id }) => id), targets.map(({ name }) => name)]);
  if (!packs.has(key)) packs.set(key, writePack(some, options, targets));
  return packs.get(key)!;
}

/** These two load each policy anew for each cluster, so they get only the rules that the fixture is about. */
function packIn({ target }: Engine, fixture: Fixture): BuiltPack {
  if (target !== "gatekeeper" && target !== "kyverno") return packFor(fixture);
  const named = new Set([fixture.fault, ...fixture.documents.flatMap(({ expected }) => expected)]);
  return packFor(
    fixture,
    joins.filter(({ id, fault }) => named.has(id) || named.has(fault)),
    TARGETS.filter(({ name }) => name === target),
  );
}

/** The test server has no CRD of Auto Mode's, it fills in `replicas`, and no cluster holds an API that is gone. */
const fitsServer = ({ path, documents }: Fixture) =>
  !path.endsWith("/replicas-omitted.yaml") &&
  documents.every(({ object, expected }) => object.kind !== "NodeClass" && !expected.includes("api-version-removed"));

const summary = new Summary(joins.map(({ id }) => id));
afterAll(() => void process.stdout.write(summary.toString()));

it("knows the cross-resource rules", () => expect(joinIds.size).toBeGreaterThan(0));

for (const engine of joinEngines.filter(({ name }) => process.env.ENGINE?.split(",").includes(name) ?? true)) {
  const reaches = (fixture: Fixture, id: string) =>
    packFor(fixture).entries.some((entry) => entry.fault === id && entry.targets[engine.target] === true);
  const given = clusters.filter(
    (fixture) => reaches(fixture, fixture.fault) && (!engine.validates || fitsServer(fixture)),
  );
  if (given.length === 0) continue;
  describeWith(engine.target === "wasm" ? ["opa"] : engine.binaries, engine.name, () => {
    it.for(given)("agrees with the evaluator on $path", async (fixture) => {
      const { found, expected } = await compareAsNamed(engine, packIn(engine, fixture), fixture.documents, true);
      summary.record(engine.name, found, expected);
      expect(found).toEqual(expected);
    });
  });
}
