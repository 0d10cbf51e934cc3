// Installs ValidatingAdmissionPolicies in a test server, and reads their warnings.
import { randomUUID } from "node:crypto";
import waitFor from "p-wait-for";
import type { KubeObject } from "../../../cli/engines/engine.ts";
import type { ApiServer } from "../api-server.ts";
import { sendAll } from "./send.ts";

const apiVersion = "admissionregistration.k8s.io/v1";
const warningPrefix = /^Validation failed for ValidatingAdmissionPolicy '[^']*' with binding '[^']*': /;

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
  await waitFor(answers, { timeout: 120_000, interval: 100 });
}

export async function removePolicies({ client }: ApiServer): Promise<void> {
  for (const plural of ["validatingadmissionpolicybindings", "validatingadmissionpolicies"]) {
    await client.request("DELETE", `/apis/${apiVersion}/${plural}`);
  }
}

/** An error's warning quotes the expression, and the server drops a warning that holds a line break. */
function failingAloud(spec: Record<string, unknown>): object {
  const onOneLine = (part: unknown) =>
    (part as { expression: string }[] | undefined)?.map((each) => ({
      ...each,
      expression: each.expression.replace(/\n */g, " "),
    }));
  const [matchConditions, validations] = [spec.matchConditions, spec.validations].map(onOneLine);
  return { ...spec, matchConditions, validations, failurePolicy: "Fail" };
}

/** Takes the place of all earlier policies. An error in one shows as a failure, where as shipped it admits in silence. */
export async function installPolicies(server: ApiServer, manifests: readonly KubeObject[]): Promise<void> {
  await removePolicies(server);
  const strict = manifests.map((manifest) =>
    manifest.kind === "ValidatingAdmissionPolicy"
      ? { ...manifest, spec: failingAloud(Object(manifest.spec)) }
      : manifest,
  );
  await sendAll(strict, (manifest) => server.client.create(manifest));
  await policiesAreLive(server);
}

/** Other warnings are the server's own, such as those about deprecated labels. */
export function messagesIn(warnings: readonly string[]): string[] {
  return warnings.filter((text) => warningPrefix.test(text)).map((text) => text.replace(warningPrefix, ""));
}
