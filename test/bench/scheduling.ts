// One large cluster, in which every workload meets every pool.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { stringify } from "yaml";
import type { Report } from "../../cli/check/report.ts";
import { Random } from "../differential/generate/random.ts";
import { protectedApp } from "./cluster/objects.ts";
import { writeFiles } from "./manifests.ts";
import { FAMILIES, nodeClass, nodePool, POOLS } from "./manifests/karpenter.ts";
import { run, sideBySide, type Part, type Side } from "./measure.ts";

const CHECK = [resolve("build/karplint.js"), "check", "--fail-on", "never", "--format", "json"];
const WORKLOADS_IN_NAMESPACE = 50;
const RULE = "workload-fits-no-instance-type";

/** A fifth of the workloads have a budget. One in a hundred fits no node, so that every type of every pool is tried for it. */
function checking(cwd: string, workloads: number): Side {
  const random = new Random("scheduling");
  const pools = Array.from({ length: workloads / 100 }, (_, index) => {
    const pool = POOLS[index % POOLS.length]!;
    return nodePool(random, index < POOLS.length ? pool : { ...pool, name: `${pool.name}-${index}` }).object;
  });
  const tooLarge = (index: number) => ({
    containers: [{ name: "app", image: "example.com/app:1", resources: { requests: { cpu: `${500_000 + index}m` } } }],
  });
  const namespaces = Array.from({ length: workloads / WORKLOADS_IN_NAMESPACE }, (_, team) =>
    Array.from({ length: WORKLOADS_IN_NAMESPACE }, (_, own) => {
      const index = team * WORKLOADS_IN_NAMESPACE + own;
      const [workload, budget] = protectedApp(`app-${index}`, `team-${team}`);
      if (index % 100 === 1) Object.assign((workload.spec as { template: object }).template, { spec: tooLarge(index) });
      return index % 5 === 0 ? [workload, budget] : [workload];
    }).flat(),
  );
  const groups = [[...pools, ...FAMILIES.map((family) => nodeClass(family, "main").object)], ...namespaces];
  const files = groups.map((objects, index) => ({
    path: `part-${index}.yaml`,
    text: objects.map((object) => stringify(object, { version: "1.1", aliasDuplicateObjects: false })).join("---\n"),
  }));
  writeFiles(cwd, { files, objects: [], faults: [] });
  return () => {
    const { ms, stdout } = run(process.execPath, CHECK, { cwd });
    const { summary, skipped, findings } = JSON.parse(stdout) as Report;
    assert.deepEqual([summary.resources, skipped], [groups.flat().length, []]);
    assert.ok(findings.filter(({ rule }) => rule === RULE).length >= workloads / 100);
    return ms;
  };
}

export const scheduling: Part = async (folder) => {
  const sides = { small: checking(join(folder, "small"), 1000), large: checking(join(folder, "large"), 10_000) };
  const { small, large } = await sideBySide(sides, { rounds: 3 });
  const [what, figure] = [
    "`karplint check`, 10,000 workloads, 2,000 PDBs and 100 pools",
    { value: large / 1000, unit: "s" },
  ];
  return [
    { what, figure, target: { atMost: 8 } },
    {
      what,
      figure,
      against: { what: "a tenth of each", figure: { value: small / 1000, unit: "s" } },
      target: { timesAsMuch: 11 },
    },
  ];
};
