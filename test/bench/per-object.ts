// What the whole pack costs for one object, in the engines that have no baseline to be held to.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadPolicy } from "@open-policy-agent/opa-wasm";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { readKustomized } from "../../cli/engines/files.ts";
import { reviewInGatekeeper } from "../../cli/engines/gatekeeper.ts";
import { applyOffline } from "../../cli/engines/kyverno.ts";
import { reportFlags, rowsOf } from "../../cli/engines/kyverno/cli.ts";
import { median, milliseconds, sideBySide, timed, type Part, type Row } from "./measure.ts";
import { CLUSTER, FAULTY, SAMPLES_OF } from "./samples.ts";

async function rowsFor(engine: string, costOfEach: (objects: KubeObject[]) => Promise<number>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, objects] of Object.entries(SAMPLES_OF)) {
    rows.push({ what: `${engine}, ${what}`, figure: milliseconds(await costOfEach(objects)) });
  }
  return rows;
}

function assertFindsFaults(messages: readonly string[]): void {
  for (const { rule } of FAULTY) assert.match(messages.join(), new RegExp(rule));
}

export const wasm: Part = async () => {
  const policy = await loadPolicy(readFileSync("dist/wasm/policy.wasm"));
  const judge = (object: KubeObject): { msg: string }[] => policy.evaluate(object, "main/findings")[0].result;
  assertFindsFaults(FAULTY.flatMap(({ object }) => judge(object).map(({ msg }) => msg)));
  return rowsFor("Wasm", async (objects) => {
    const all = async () => (await timed(() => objects.map(judge))).ms / objects.length;
    return (await sideBySide({ all }, { rounds: 9, warmUps: 2 })).all;
  });
};

export const gatekeeper: Part = async () => {
  const review = (objects: readonly KubeObject[]) =>
    reviewInGatekeeper(
      resolve("dist"),
      objects.map((object) => ({ operation: "CREATE", object })),
      CLUSTER,
    );
  assertFindsFaults((await review(FAULTY.map(({ object }) => object))).findings.map(({ rule }) => rule));
  return rowsFor("Gatekeeper's Rego", async (objects) => {
    const many = Array.from({ length: 5 }, () => objects).flat();
    return (await review(many)).milliseconds / many.length;
  });
};

interface ClusterPolicy {
  metadata: { name: string };
  spec: { rules: { name: string; context?: { name: string; apiCall?: { urlPath: string } }[] }[] };
}

/** Kyverno's command line takes what each API call would return from a file. */
async function answersToApiCalls(policies: string): Promise<object> {
  const listAt = (urlPath: string) =>
    CLUSTER.filter(({ apiVersion, kind }) => new RegExp(`/${apiVersion}/.*${kind}e?s$`, "i").test(urlPath));
  return {
    apiVersion: "cli.kyverno.io/v1alpha1",
    kind: "Values",
    policies: (await readKustomized<ClusterPolicy>(policies)).map(({ metadata, spec }) => ({
      name: metadata.name,
      rules: spec.rules.map(({ name, context = [] }) => ({
        name,
        values: Object.fromEntries(
          context.flatMap(({ name, apiCall }) => (apiCall ? [[name, listAt(apiCall.urlPath)]] : [])),
        ),
      })),
    })),
  };
}

export const kyverno: Part = async (folder) => {
  const [policies, values] = [resolve("dist/kyverno/cluster-policies"), join(folder, "values.yaml")];
  writeFileSync(values, JSON.stringify(await answersToApiCalls(policies)));
  const apply = async (objects: readonly KubeObject[]) => {
    const { ms, result } = await timed(() => applyOffline([policies], objects, [...reportFlags, "-f", values]));
    const rows = rowsOf(result.stdout);
    assert.equal(new Set(rows.map(({ resources: [one] }) => `${one!.kind} ${one!.name}`)).size, objects.length);
    assert.deepEqual(
      rows.filter((row) => row.result === "error"),
      [],
    );
    return { ms, rows };
  };
  assertFindsFaults((await apply(FAULTY.map(({ object }) => object))).rows.map(({ message }) => message));
  // The difference between two sizes leaves out the seconds that loading the policies takes.
  return rowsFor("Kyverno ClusterPolicies", async (objects) => {
    const costs: number[] = [];
    while (costs.length < 3) costs.push((await apply(objects)).ms - (await apply(objects.slice(0, 1))).ms);
    return median(costs) / (objects.length - 1);
  });
};
