// Runs the ValidatingAdmissionPolicies in a real API server, and reads the findings from its warnings.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { vi } from "vitest";
import { apiServerBinaries, type ApiServer } from "./api-server.ts";
import { createNamespaces, sendAll, serveOnly, sharedCluster } from "./cluster.ts";
import { isControlled } from "../../cli/test/engines/controlled.ts";
import { type Engine, type EngineFinding, type KubeObject, toFinding } from "../../cli/test/engines/engine.ts";
import { readKustomized } from "../../cli/test/engines/files.ts";

const apiVersion = "admissionregistration.k8s.io/v1";
const warningPrefix = /^Validation failed for ValidatingAdmissionPolicy '[^']*' with binding '[^']*': /;

/** Past 4,096 characters in all, the server cuts each warning to 256 and drops those that still do not fit. */
const surelyComplete = 4096 - 256;

export function policyWithBinding(name: string, spec: object, validationActions: readonly string[]): KubeObject[] {
  return [
    { apiVersion, kind: "ValidatingAdmissionPolicy", metadata: { name }, spec },
    {
      apiVersion,
      kind: "ValidatingAdmissionPolicyBinding",
      metadata: { name },
      spec: { policyName: name, validationActions },
    },
  ];
}

/** The server takes policies up in the background, in order. Once a newer one answers, all earlier changes are live. */
export async function policiesAreLive({ client }: ApiServer): Promise<void> {
  const name = `canary-${randomUUID()}`;
  const rule = { apiGroups: [""], apiVersions: ["v1"], resources: ["secrets"], operations: ["CREATE"] };
  const spec = { matchConstraints: { resourceRules: [rule] }, validations: [{ expression: "false" }] };
  await sendAll(policyWithBinding(name, spec, ["Warn"]), (manifest) => client.create(manifest));
  const probe = { apiVersion: "v1", kind: "Secret", metadata: { name } };
  const answers = async () => (await client.dryRun(probe)).warnings.some((warning) => warning.includes(name));
  await vi.waitUntil(answers, { timeout: 120_000, interval: 100 });
}

export async function removePolicies({ client }: ApiServer): Promise<void> {
  for (const plural of ["validatingadmissionpolicybindings", "validatingadmissionpolicies"]) {
    await client.request("DELETE", `/apis/${apiVersion}/${plural}`);
  }
}

/** Takes the place of all earlier policies. An error in one shows as a failure, where as shipped it admits in silence. */
export async function installPolicies(server: ApiServer, manifests: readonly KubeObject[]): Promise<void> {
  await removePolicies(server);
  const strict = manifests.map((manifest) =>
    manifest.kind === "ValidatingAdmissionPolicy"
      ? { ...manifest, spec: { ...(manifest.spec as object), failurePolicy: "Fail" } }
      : manifest,
  );
  await sendAll(strict, (manifest) => server.client.create(manifest));
  await policiesAreLive(server);
}

/** Other warnings are the server's own, such as those about deprecated labels. */
export function messagesIn(warnings: readonly string[]): string[] {
  return warnings.filter((text) => warningPrefix.test(text)).map((text) => text.replace(warningPrefix, ""));
}

function ignoring(object: KubeObject, findings: readonly EngineFinding[]): KubeObject {
  const annotations = (object.metadata.annotations ?? {}) as Record<string, string>;
  const list = [annotations["karplint/ignore"] ?? [], findings.map(({ rule }) => rule)].flat().join(",");
  return { ...object, metadata: { ...object.metadata, annotations: { ...annotations, "karplint/ignore": list } } };
}

/** Where warnings may have been dropped, asks again with the rules found so far ignored. */
async function findingsOf(server: ApiServer, object: KubeObject, index: number, warnings: readonly string[]) {
  const findings = messagesIn(warnings).map((message) => toFinding(message, index));
  if (warnings.join("").length < surelyComplete) return findings;
  if (findings.length === 0) throw new Error(`The server's own warnings on ${object.metadata.name} leave no room.`);
  const quieter = ignoring(object, findings);
  const [reply] = await sendAll([quieter], (each) => server.client.dryRun(each));
  findings.push(...(await findingsOf(server, quieter, index, reply!.warnings)));
  return findings;
}

export const admission: Engine = {
  name: "kube-apiserver",
  target: "admission",
  binaries: apiServerBinaries,
  validates: true,
  leavesAlone: isControlled,
  async run(distDir, objects) {
    const manifests = await readKustomized<KubeObject>(join(distDir, "admission"));
    if (manifests.length === 0 || objects.length === 0) return [];
    const server = await sharedCluster();
    await serveOnly(server, () => true);
    await createNamespaces(server, objects);
    await installPolicies(server, manifests);
    const replies = await sendAll(objects, (object) => server.client.dryRun(object));
    const findings = await Promise.all(
      replies.map(({ warnings }, index) => findingsOf(server, objects[index]!, index, warnings)),
    );
    await removePolicies(server);
    return findings.flat();
  },
};
