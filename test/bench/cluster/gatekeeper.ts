// The enforced bundle in Gatekeeper's real webhook and audit.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import waitFor from "p-wait-for";
import type { KubeObject } from "../../../cli/engines/engine.ts";
import { kustomize } from "../../admission/installers.ts";
import { merged, RESERVED_TAINT, toReservedTaint } from "../../admission/objects.ts";
import { startApiServer, type ApiServer } from "../../engines/api-server.ts";
import { createNamespaces, sendAll } from "../../engines/api-server/send.ts";
import { karpenterCrds } from "../../engines/crds.ts";
import {
  installGatekeeperCrds,
  installInGatekeeper,
  startGatekeeper,
  type Controller,
} from "../../engines/gatekeeper-controller.ts";
import { count, mebibytes, milliseconds, type Row } from "../measure.ts";
import { NODE_CLASS, SAMPLES_OF } from "../samples.ts";
import { BUDGETS, DEPLOYMENTS, named, NODE_CLASSES, NODE_POOLS } from "./objects.ts";
import { cpuMilliseconds, memoryMiB } from "./process.ts";

/** For the API server to finish building what it serves, before its memory is read. */
const SETTLING_MS = 15_000;

const anew = (objects: readonly KubeObject[]) => objects.slice(0, 30).map((each, index) => named(each, `new-${index}`));
const FAULTY_POOLS = anew(NODE_POOLS).map((pool) => merged(pool, toReservedTaint));

async function refusedPools({ client }: ApiServer, pools: readonly KubeObject[]): Promise<number> {
  const replies = await Promise.all(pools.map((pool) => client.dryRun(pool)));
  return replies.filter(({ status, body }) => status === 403 && body.message.includes(`[${RESERVED_TAINT}]`)).length;
}

async function webhookRows(server: ApiServer, webhook: Controller): Promise<Row[]> {
  await webhook.register();
  await waitFor(async () => (await refusedPools(server, FAULTY_POOLS.slice(0, 1))) === 1, {
    interval: 500,
    timeout: 120_000,
  });
  const refused = await refusedPools(server, FAULTY_POOLS);
  const rows: Row[] = [
    { what: "faulty pools that it refuses, of 30 sent at once", figure: count(refused), target: { atLeast: 30 } },
  ];
  const samples = { "a NodePool": NODE_POOLS, "a PDB": BUDGETS, "a Deployment": DEPLOYMENTS };
  for (const [what, objects] of Object.entries({ ...samples, [NODE_CLASS]: SAMPLES_OF[NODE_CLASS] })) {
    const [sent, before] = [anew(objects), cpuMilliseconds(webhook.pid)];
    for (const object of sent) await server.client.dryRun(object);
    const figure = milliseconds((cpuMilliseconds(webhook.pid) - before) / sent.length);
    rows.push({ what: `the webhook's CPU time for ${what}`, figure, target: { atMost: 60 } });
  }
  const figure = mebibytes(memoryMiB(webhook.pid, "VmHWM"));
  return [...rows, { what: "the most memory that the webhook held", figure, target: { atMost: 300 } }];
}

/** The first audit starts before the constraints are loaded, so this takes the first that starts after it is ready. */
async function auditRows(audit: Controller): Promise<Row[]> {
  const from = audit.log.length;
  const events = () => audit.log.slice(from).map((line) => JSON.parse(line) as { event_type?: string; ts: number });
  const after = (type: string, time: number) => events().find((each) => each.event_type === type && each.ts > time)?.ts;
  await waitFor(() => after("audit_finished", after("audit_started", 0) ?? Infinity) !== undefined, {
    interval: 1000,
    timeout: 900_000,
  });
  const start = after("audit_started", 0)!;
  const seconds = after("audit_finished", start)! - start;
  const violations = audit.log.slice(from).filter((line) => line.includes('"violation_audited"'));
  assert.match(violations.join(), /\[pdb-never-allows-eviction\]/);
  return [
    { what: "an audit", figure: { value: seconds, unit: "s" }, target: { atMost: 30 } },
    { what: "the most memory that the audit held", figure: mebibytes(memoryMiB(audit.pid, "VmHWM")) },
  ];
}

export async function inGatekeeper(dist: string): Promise<Row[]> {
  const manifests = await kustomize({
    resources: ["sync", "templates", "constraints"].map((folder) => join(dist, "bundle/gatekeeper", folder)),
    components: [join(dist, "components/enforce")],
  });
  const server = await startApiServer();
  const running: Controller[] = [];
  const start = async (role: "webhook" | "audit") => running[running.push(await startGatekeeper(server, role)) - 1]!;
  try {
    await server.installCrds(await karpenterCrds());
    await installGatekeeperCrds(server);
    await createNamespaces(server, DEPLOYMENTS);
    await sendAll([...NODE_CLASSES, ...NODE_POOLS, ...DEPLOYMENTS, ...BUDGETS], (each) => server.client.create(each));
    const webhook = await start("webhook");
    await setTimeout(SETTLING_MS);
    const before = memoryMiB(server.pid, "VmRSS");
    await installInGatekeeper(server, manifests);
    await setTimeout(SETTLING_MS);
    const growth = mebibytes(memoryMiB(server.pid, "VmRSS") - before);
    const templates = count(manifests.filter(({ kind }) => kind === "ConstraintTemplate").length);
    const inWebhook = await webhookRows(server, webhook);
    await webhook.stop();
    return [
      { what: "Gatekeeper's templates", figure: templates, target: { atMost: 8 } },
      { what: "what they add to the API server's memory", figure: growth, target: { atMost: 100 } },
      ...inWebhook,
      ...(await auditRows(await start("audit"))),
    ];
  } finally {
    await Promise.all(running.map((controller) => controller.stop()));
    await server.stop();
  }
}
