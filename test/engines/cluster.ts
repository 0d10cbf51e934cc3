// One API server for a test file, started when it is first needed, with Karpenter's CRDs and no Karpenter.
import waitFor from "p-wait-for";
import { afterAll } from "vitest";
import { startApiServer, type ApiServer } from "./api-server.ts";
import { accepted } from "./api-server/send.ts";
import { karpenterCrds } from "./crds.ts";

const patience = { timeout: 120_000, interval: 100 };

let started: Promise<ApiServer> | undefined;
afterAll(async () => (await started)?.stop());

export function sharedCluster(): Promise<ApiServer> {
  return (started ??= startApiServer().then(async (server) => {
    await server.installCrds(await karpenterCrds());
    return server;
  }));
}

/** Makes each CRD serve only the versions that pass, if any does. */
export async function serveOnly({ client }: ApiServer, passes: (version: string, rank: number) => boolean) {
  for (const crd of await karpenterCrds()) {
    const { group, names, versions } = crd.spec;
    const served = versions.filter(({ name, served }, rank) => served && passes(name, rank));
    if (served.length === 0) continue;
    const flagged = versions.map((each) => ({ ...each, served: served.includes(each) }));
    accepted(await client.patch(crd, { spec: { versions: flagged } }), crd);
    for (const version of flagged) {
      const isListed = async () => {
        const { body } = await client.request("GET", `/apis/${group}/${version.name}`);
        return (body.resources ?? []).some(({ kind }: { kind: string }) => kind === names.kind);
      };
      await waitFor(async () => (await isListed()) === version.served, patience);
    }
  }
}
