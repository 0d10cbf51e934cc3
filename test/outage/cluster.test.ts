// The command of docs/outage.md, on what a real API server and kubectl print.
import { expect, it, onTestFinished } from "vitest";
import type { KubeObject } from "../../cli/engines/engine.ts";
import type { Finding } from "../../cli/check/report.ts";
import { karplint } from "../cli/karplint.ts";
import { pageAt } from "../docs/pages.ts";
import { apiServerBinaries, startApiServer } from "../engines/api-server.ts";
import { karpenterCrds } from "../engines/crds.ts";
import { crdOf } from "../engines/modelled-crds.ts";
import { describeWith } from "../engines/requirements.ts";
import { claim, condition, lease, node, nodeClass, pendingPod, podBudget, pool, runningPod } from "./objects.ts";

const claimCrd = crdOf({ apiVersion: "karpenter.sh/v1", kind: "NodeClaim", plural: "nodeclaims", namespaced: false });

const JOINED = [condition("Launched", "True"), condition("Registered", "True")];
const startupTaints = [{ key: "example.com/agent-not-ready", effect: "NoSchedule" }];

const HEALTHY = [
  nodeClass("default"),
  pool("web"),
  claim("web-well", [...JOINED, condition("Initialized", "True")], { spec: { startupTaints }, nodeName: "staying" }),
  node("staying"),
  runningPod("shop", "staying"),
  podBudget("shop", 0),
];

const BROKEN = [
  nodeClass("lost", [
    condition("SubnetsReady", "False", "SubnetsNotFound", "SubnetSelector did not match any Subnets"),
    condition("Ready", "False", "UnhealthyDependents", "SubnetsReady=False"),
  ]),
  pool("batch", { limit: 64, used: 64 }),
  claim(
    "web-stuck",
    [
      ...JOINED,
      condition(
        "Initialized",
        "Unknown",
        "StartupTaintsExist",
        'StartupTaint "example.com/agent-not-ready:NoSchedule" still exists',
      ),
    ],
    { spec: { startupTaints } },
  ),
  node("leaving"),
  runningPod("queue", "leaving"),
  podBudget("queue", 0),
];

describeWith(apiServerBinaries, "a dump of a broken cluster", () => {
  it("gives the four causes at their lines, and nothing for what is healthy", async () => {
    const server = await startApiServer();
    onTestFinished(server.stop);
    const { client } = server;
    const crds = (await karpenterCrds()).filter(({ spec }) => /^(?:NodePool|EC2NodeClass)$/.test(spec.names.kind));
    await server.installCrds([...crds, claimCrd]);

    // The server stamps what it creates and deletes, so the dump is taken to be half an hour later.
    const later = new Date(Date.now() + 30 * 60_000).toISOString();
    const fresh = pendingPod("fresh", "web");
    fresh.status.conditions[0].lastTransitionTime = later;
    for (const { status, ...object } of [...HEALTHY, ...BROKEN, fresh]) {
      const created = await client.create(object as KubeObject);
      expect(created.status, created.body.message).toBe(201);
      const written = await client.patch(object as KubeObject, { status }, { subresource: "status" });
      expect(written.status, written.body.message).toBe(200);
    }
    await client.delete(node("leaving"));
    expect((await client.create(lease(later.replace("Z", "000Z")))).status).toBe(201);

    const [get, check] = pageAt("docs/outage.md")
      .commands[0].split(" | ")
      .map((part) => part.split(" ").slice(1));
    const dump = await server.kubectl(get);
    expect(dump.exitCode, dump.stderr).toBe(0);
    const run = await karplint([...check, "--format", "json"], { input: dump.stdout });

    const lines = dump.stdout.split("\n");
    const findings: Finding[] = JSON.parse(run.stdout).findings;
    expect(findings.map(({ rule, resource, line }) => [rule, resource.name, lines[line - 1].trim()])).toEqual([
      ["nodepool-at-limit", "batch", "cpu: 64"],
      ["nodeclass-not-ready", "lost", "subnetSelectorTerms:"],
      ["nodeclaim-not-initialized", "web-stuck", "- effect: NoSchedule"],
      ["drain-blocked", "queue", "maxUnavailable: 1"],
    ]);
    expect(findings[3].message).toMatch(/leaving .* default\/queue/);
    expect(run.exitCode).toBe(1);
  });
});
