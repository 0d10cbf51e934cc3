// Each fixture of a cross-resource rule is one cluster. Every engine that can join gets it whole.
import { compareAsNamed, type BuiltPack } from "../../cli/engines/compare.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import { isForEngines } from "./admissible.ts";
import { fixtures, joinIds, type Fixture } from "./fixtures.ts";
import { writePack } from "./packs.ts";

const clusters = fixtures.filter(({ isCluster, documents }) => isCluster && documents.every(isForEngines));
export const joins = rules.filter(({ id, fault }) => joinIds.has(id) && clusters.some((each) => each.fault === fault));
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
export const fitsServer = ({ path, documents }: Fixture) =>
  !path.endsWith("replicas-omitted.yaml") &&
  documents.every(({ object, expected }) => object.kind !== "NodeClass" && !expected.includes("api-version-removed"));

/** Those of the clusters that the engine can be given, and has a rule for. */
export function clustersFor(engine: Engine, among: readonly Fixture[] = clusters): Fixture[] {
  const isReached = (fixture: Fixture) =>
    packFor(fixture).entries.some(({ fault, targets }) => fault === fixture.fault && targets[engine.target] === true);
  return among.filter((fixture) => isReached(fixture) && (!engine.validates || fitsServer(fixture)));
}

export const compareCluster = (engine: Engine, fixture: Fixture) =>
  compareAsNamed(engine, packIn(engine, fixture), fixture.documents, true);
