// One API server for a test file, started when it is first needed, with Karpenter's CRDs and no Karpenter.
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { crdsOf } from "../../codegen/model/crd.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { describedTypes } from "../../policies/resources/index.ts";
import { startApiServer, type ApiServer, type Reply } from "./api-server.ts";
import type { KubeObject } from "../../cli/test/engines/engine.ts";
import { findFiles, readManifests } from "../../cli/test/engines/files.ts";

interface Version {
  name: string;
  served: boolean;
  storage: boolean;
}

export interface Crd extends KubeObject {
  spec: { group: string; names: { kind: string }; versions: Version[] };
}

const patience = { timeout: 120_000, interval: 100 };

async function releasedCrds(): Promise<Crd[]> {
  const folder = process.env.KARPLINT_REFERENCE_DATA;
  const paths = folder ? await findFiles(join(folder, `crds/karpenter-v${DEFAULT_KARPENTER_VERSION}`), "*.yaml") : [];
  return (await Promise.all(paths.map(readManifests<Crd>))).flat();
}

/** Every version that a rule knows, newest first. They default and prune, and check nothing but types. */
export function modelledCrds(): Crd[] {
  const types = new Set([...describedTypes, ...rules.flatMap((rule) => rule.types)]);
  const custom = [...types].filter(({ apiVersion, plural }) => plural && /^karpenter\./.test(apiVersion));
  const distinct = [...new Map(custom.map((type) => [`${type.apiVersion} ${type.kind}`, type])).values()];
  return crdsOf(distinct, { versions: { karpenter: DEFAULT_KARPENTER_VERSION } }) as unknown as Crd[];
}

/** The same, with the released schema of each version that the reference data has. */
export async function karpenterCrds(): Promise<Crd[]> {
  const released = await releasedCrds();
  return modelledCrds().map((crd) => {
    const real = released.find(({ metadata }) => metadata.name === crd.metadata.name)?.spec.versions ?? [];
    const versions = crd.spec.versions.map((version) => ({
      ...(real.find(({ name }) => name === version.name) ?? version),
      storage: version.storage,
    }));
    return { ...crd, spec: { ...crd.spec, versions } };
  });
}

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
      await vi.waitUntil(async () => (await isListed()) === version.served, patience);
    }
  }
}

export function accepted(reply: Reply, { kind, metadata }: KubeObject): Reply {
  if (reply.status >= 300) throw new Error(`The API server refused ${kind} ${metadata.name}: ${reply.body.message}`);
  return reply;
}

export async function createNamespaces({ client }: ApiServer, objects: readonly KubeObject[]): Promise<void> {
  for (const name of new Set(objects.flatMap(({ metadata }) => metadata.namespace || []))) {
    await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  }
}

/** Sends every object, and throws with all the refusals at once. */
export async function sendAll(objects: readonly KubeObject[], send: (object: KubeObject) => Promise<Reply>) {
  const replies = await Promise.all(objects.map(send));
  const refusals = replies.flatMap(({ status, body }, index) =>
    status < 300 ? [] : [`${objects[index]!.kind} ${objects[index]!.metadata.name}: ${body.message}`],
  );
  if (refusals.length > 0) throw new Error(`The API server refused:\n${refusals.join("\n")}`);
  return replies;
}
