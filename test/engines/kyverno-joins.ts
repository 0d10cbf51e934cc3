// ClusterPolicies that look other objects up, run against a real API server that holds the objects.
import { join } from "node:path";
import { apiServerBinaries } from "./api-server.ts";
import { createNamespaces, sendAll } from "./api-server/send.ts";
import { serveOnly, sharedCluster } from "./cluster.ts";
import { isControlled } from "../../cli/engines/controlled.ts";
import {
  type Engine,
  groupVersionKind,
  indexByIdentity,
  type KubeObject,
  toFinding,
} from "../../cli/engines/engine.ts";
import { readKustomizedFiles } from "../../cli/engines/files.ts";
import { apply, reportFlags, rowsOf } from "../../cli/engines/kyverno/cli.ts";

interface ClusterPolicy {
  metadata: { name: string };
  spec: { rules: { context?: unknown; match: { any: { resources: { kinds: string[] } }[] } }[] };
}

const kindsOf = ({ spec }: ClusterPolicy) => spec.rules[0]!.match.any[0]!.resources.kinds;
const matches = (policy: ClusterPolicy, { apiVersion, kind }: KubeObject) =>
  kindsOf(policy).includes(`${apiVersion}/${kind}`);

let served: string | undefined;

export const kyvernoJoins: Engine = {
  name: "kyverno apiCall",
  target: "kyverno",
  binaries: ["kyverno", ...apiServerBinaries],
  validates: true,
  leavesAlone: isControlled,
  async run(distDir, objects) {
    const files = (await readKustomizedFiles<ClusterPolicy>(join(distDir, "kyverno/cluster-policies"))).filter(
      ({ manifests: [policy] }) => policy!.spec.rules[0]!.context && objects.some((object) => matches(policy!, object)),
    );
    if (files.length === 0) return [];
    const server = await sharedCluster();
    const version = objects.map(groupVersionKind).some(({ version }) => version === "v1beta1") ? "v1beta1" : "v1";
    if (served !== version) await serveOnly(server, (name) => name === version);
    served = version;
    await createNamespaces(server, objects);
    try {
      await sendAll(objects, (object) => server.client.create(object));
      const flags = ["--cluster", "--kubeconfig", server.kubeconfig, ...reportFlags];
      const run = await apply([...files.map(({ path }) => path), ...flags], server.kubeconfig);
      const rows = rowsOf(run.stdout);
      const due = files.flatMap(({ manifests: [policy] }) => objects.filter((object) => matches(policy!, object)));
      if (rows.length !== due.length) throw run.failure(`gave ${rows.length} rows for ${due.length} matches`);
      const indexOf = indexByIdentity(objects);
      return rows.flatMap(({ policy, resources: [resource], result, message }) => {
        const index = indexOf(resource!);
        if (result === "fail") return toFinding(message, index);
        if (result === "pass" || (result === "skip" && message.includes("preconditions not met"))) return [];
        throw new Error(`kyverno did not judge ${resource!.name} by ${policy} (${result}): ${message}`);
      });
    } finally {
      await Promise.all(objects.map((object) => server.client.purge(object)));
    }
  },
};
