// What Kyverno's costliest join takes in its CLI, against an API server, and how many webhooks the bundle makes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { execa } from "execa";
import type { KubeObject } from "../../../cli/engines/engine.ts";
import { readKustomized } from "../../../cli/engines/files.ts";
import { reportFlags, rowsOf } from "../../../cli/engines/kyverno/cli.ts";
import { startApiServer, type ApiServer } from "../../engines/api-server.ts";
import { sendAll } from "../../engines/api-server/send.ts";
import { count, mebibytes, milliseconds, type Row } from "../measure.ts";
import { named, protectedApp } from "./objects.ts";
import { cpuMilliseconds, memoryMiB } from "./process.ts";

const RULE = "pod-matches-multiple-pdbs";

/** Linux forgets both figures when the process ends, so they are read until then. */
async function judge({ kubeconfig }: ApiServer, policy: string): Promise<{ peak: number; cpu: number }> {
  const args = ["apply", policy, "--cluster", "--kubeconfig", kubeconfig, ...reportFlags];
  const child = execa("kyverno", args, { env: { KUBECONFIG: kubeconfig }, reject: false });
  const used = { peak: 0, cpu: 0 };
  const reading = setInterval(() => {
    if (child.exitCode !== null) return;
    Object.assign(used, {
      peak: Math.max(used.peak, memoryMiB(child.pid!, "VmHWM")),
      cpu: cpuMilliseconds(child.pid!),
    });
  }, 5);
  const { stdout } = await child.finally(() => clearInterval(reading));
  assert.deepEqual(
    rowsOf(stdout).map(({ result }) => result),
    ["fail"],
  );
  return used;
}

async function joinRows(policy: string): Promise<Row[]> {
  const server = await startApiServer();
  try {
    const create = (objects: KubeObject[]) => sendAll(objects, (object) => server.client.create(object));
    const budgets = Array.from({ length: 2000 }, (_, index) => protectedApp(`app-${index}`, "default")[1]);
    await create([protectedApp("app-0", "default")[0], named(budgets[0]!, "second"), ...budgets.slice(0, 499)]);
    const some = await judge(server, policy);
    await create(budgets.slice(499, 1999));
    const many = await judge(server, policy);
    return [
      {
        what: `Kyverno's memory for \`${RULE}\`, with 500 PDBs`,
        figure: mebibytes(some.peak),
        target: { atMost: 200 },
      },
      {
        what: "its CPU time with 2,000 PDBs",
        figure: milliseconds(many.cpu),
        against: { what: "500 PDBs", figure: milliseconds(some.cpu) },
        target: { timesAsMuch: 4 },
      },
    ];
  } finally {
    await server.stop();
  }
}

export async function inKyverno(dist: string): Promise<Row[]> {
  const policies = await readKustomized<{ spec: { matchConstraints: object } }>(join(dist, "bundle/kyverno"));
  // A policy with match conditions gets a webhook of its own.
  const calls = policies.filter(({ spec }) => JSON.stringify(spec.matchConstraints).includes('"ec2nodeclasses"'));
  return [
    ...(await joinRows(join(dist, `kyverno/cluster-policies/${RULE}.yaml`))),
    { what: "Kyverno's ValidatingPolicies", figure: count(policies.length), target: { atMost: 20 } },
    { what: "those that match a node class, each a webhook call", figure: count(calls.length), target: { atMost: 6 } },
  ];
}
