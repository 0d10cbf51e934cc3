// The CLI can map a custom kind to its resource only by asking a cluster, and then judges only what that cluster holds.
import { basename, join } from "node:path";
import { apiServerBinaries, type ApiServer } from "./api-server.ts";
import { karpenterCrds } from "./crds.ts";
import { createNamespaces, sendAll } from "./api-server/send.ts";
import { serveOnly, sharedCluster } from "./cluster.ts";
import { isControlled } from "../../cli/engines/controlled.ts";
import {
  type Engine,
  groupVersionKind,
  type KubeObject,
  type RequiredPairs,
  toFinding,
} from "../../cli/engines/engine.ts";
import { readKustomizedFiles, withFiles } from "../../cli/engines/files.ts";
import { inBatches, type Batch, type Failure, type PolicyFile } from "../../cli/engines/kyverno/batches.ts";
import { apply, reportFlags, rowsOf } from "../../cli/engines/kyverno/cli.ts";

interface ValidatingPolicy {
  metadata: { name: string; annotations?: Record<string, string> };
  spec: { matchConstraints: { resourceRules: Record<"apiGroups" | "apiVersions" | "resources", string[]>[] } };
}

type Policy = PolicyFile & { name: string };

/** With --cluster, --resource is compared with this, so a name must have no dash. */
const selectorOf = ({ kind, metadata }: KubeObject) =>
  `${kind}-${metadata.namespace ?? ""}-${metadata.name}`.split("-")[2]!;

const indexOf = (name: string) => Number(name.slice("object".length));

async function readPolicies({ client }: ApiServer, folder: string, objects: readonly KubeObject[]): Promise<Policy[]> {
  const plurals = new Map<string, string | undefined>();
  for (const { apiVersion, kind } of objects) plurals.set(kind, (await client.findResource(apiVersion, kind))?.name);
  return (await readKustomizedFiles<ValidatingPolicy>(folder)).map(({ path, text, manifests: [policy] }) => ({
    path,
    text,
    name: policy!.metadata.name,
    rules: policy!.metadata.annotations?.["karplint/rules"]?.match(/[^ =]+(?==)/g) ?? undefined,
    applies(object) {
      const { group, version, kind } = groupVersionKind(object);
      return policy!.spec.matchConstraints.resourceRules.some(
        ({ apiGroups, apiVersions, resources }) =>
          apiGroups.includes(group) && apiVersions.includes(version) && resources.includes(plurals.get(kind) ?? ""),
      );
    },
  }));
}

async function judge({ kubeconfig }: ApiServer, stored: readonly KubeObject[], { policies, indexes }: Batch<Policy>) {
  const objects = indexes.map((index) => stored[index]!);
  const selectors = [...new Set(objects.map(selectorOf))];
  const flags = ["--cluster", "--kubeconfig", kubeconfig, "--resource", selectors.join(","), ...reportFlags];
  // The CLI insists on a file for each --resource, though it reads none of them.
  const run = await withFiles(Object.fromEntries(selectors.map((name) => [name, ""])), (cwd) =>
    apply([...policies.map(({ path }) => path), ...flags], kubeconfig, cwd),
  );
  const rows = new Map(rowsOf(run.stdout).map((row) => [`${row.policy} on ${row.resources[0]!.name}`, row]));
  return policies.flatMap((policy) =>
    indexes.flatMap((index): Failure<Policy>[] => {
      const key = `${policy.name} on ${stored[index]!.metadata.name}`;
      const row = rows.get(key);
      if (Boolean(row) !== policy.applies(stored[index]!)) throw run.failure(`${row ? "added" : "left out"} ${key}`);
      if (row?.result === "error") throw new Error(`kyverno did not judge ${key}: ${row.message}`);
      return row && !["pass", "skip"].includes(row.result) ? [{ policy, index, message: row.message }] : [];
    }),
  );
}

/** A run judges every pair of its policies and objects, so policies that need only two objects go six at a time. */
function groupsOf(policies: readonly Policy[], objects: readonly KubeObject[], required: RequiredPairs): Policy[][] {
  const needOf = ({ path }: Policy) => objects.filter((_, index) => required(basename(path, ".yaml"), index)).length;
  const modest = policies.filter((policy) => !policy.rules && [1, 2].includes(needOf(policy)));
  const sixes = Array.from({ length: Math.ceil(modest.length / 6) }, (_, at) => modest.slice(at * 6, at * 6 + 6));
  return [policies.filter((policy) => !modest.includes(policy)), ...sixes];
}

async function judgeStored(server: ApiServer, folder: string, objects: readonly KubeObject[], required: RequiredPairs) {
  const { client } = server;
  try {
    const replies = await sendAll(objects, (object) => client.create(object));
    // Without what the server stamps on each, which would make every object look different.
    const stored = objects.map((object, index) => ({
      ...object,
      metadata: { ...object.metadata, namespace: replies[index]!.body.metadata.namespace },
    }));
    const policies = await readPolicies(server, folder, stored);
    const isRequired: RequiredPairs = (rule, index) => required(rule, indexOf(stored[index]!.metadata.name));
    const failures = [];
    for (const group of groupsOf(policies, stored, isRequired)) {
      failures.push(...(await inBatches(group, stored, isRequired, (batch) => judge(server, stored, batch))));
    }
    // A policy of the bundle gives all of its findings in one message.
    return failures.flatMap(({ message, index }) =>
      message
        .split(/(?<=\.) (?=\[[a-z0-9-]+\] )/)
        .map((text) => toFinding(text, indexOf(stored[index]!.metadata.name))),
    );
  } finally {
    await Promise.all(objects.map((object) => client.purge(object)));
  }
}

/** For the policies in that folder of a build. */
export const kyvernoValidatingIn = (path: string): Engine => ({
  name: "kyverno --cluster",
  target: "kyverno-validating",
  binaries: ["kyverno", ...apiServerBinaries],
  validates: true,
  leavesAlone: isControlled,
  async run(distDir, objects, required = () => true) {
    const folder = join(distDir, path);
    if ((await readKustomizedFiles(folder)).length === 0) return [];
    const server = await sharedCluster();
    await createNamespaces(server, objects);
    const named = objects.map((each, index) => ({ ...each, metadata: { ...each.metadata, name: `object${index}` } }));

    // A server stores all objects of a kind in one version, and lists them in every version that it serves.
    const crds = await karpenterCrds();
    const rankOf = (object: KubeObject) => {
      const versions = crds.find(({ spec }) => spec.names.kind === object.kind)?.spec.versions;
      return versions?.findIndex(({ name }) => name === groupVersionKind(object).version) ?? 0;
    };
    const findings = [];
    for (const rank of new Set(named.map(rankOf))) {
      await serveOnly(server, (_, each) => each === rank);
      const ofRank = named.filter((object) => rankOf(object) === rank);
      findings.push(...(await judgeStored(server, folder, ofRank, required)));
    }
    return findings;
  },
});
