// What Gatekeeper's and Kyverno's webhooks would make of a request, without the webhooks.
import { join } from "node:path";
import { toYamlStream, withFiles } from "../../cli/engines/files.ts";
import { reviewInGatekeeper, type Review } from "../../cli/engines/gatekeeper.ts";
import { applyOffline } from "../../cli/engines/kyverno.ts";
import { reportFlags, rowsOf, type Row } from "../../cli/engines/kyverno/cli.ts";
import { policyWithBinding } from "../engines/api-server/policies.ts";
import { kustomized } from "../engines/sample-pack.ts";
import { ruleOf, type Manifest } from "./installers.ts";
import { merged, withMetadata } from "./objects.ts";
import type { Request } from "./requests.ts";

/** The id in a message or, if there is none, the message itself. Gatekeeper puts its constraint's name first. */
export function rulesIn(message: string): string[] {
  return [/(?:^|: )(?:\[karplint-[a-z0-9-]+\] )?\[([a-z0-9-]+)\] /.exec(message)?.[1] ?? message];
}

/** Kyverno's ValidatingPolicies as ValidatingAdmissionPolicies. */
export const recast = (manifests: readonly Manifest[]) =>
  manifests
    .filter(({ kind }) => kind === "ValidatingPolicy")
    .flatMap(({ metadata, spec }) =>
      policyWithBinding(
        metadata.name,
        merged(spec, { autogen: null, validationActions: null }),
        spec.validationActions,
      ),
    );

function reviewOf({ action, object, patch = {} }: Request): Review {
  if (action === "create") return { operation: "CREATE", object };
  if (action === "delete") return { operation: "DELETE", oldObject: object };
  const deleting = action === "update while deleting" ? { deletionTimestamp: "2025-01-01T00:00:00Z" } : {};
  const oldObject = withMetadata(object, deleting);
  return { operation: "UPDATE", oldObject, object: merged(oldObject, patch) };
}

export async function refusalsByGatekeeper(manifests: readonly Manifest[], requests: readonly Request[]) {
  const templates = manifests.filter(({ kind }) => kind === "ConstraintTemplate");
  const constraints = manifests.filter(({ apiVersion }) => apiVersion.startsWith("constraints."));
  const denying = constraints
    .filter(({ spec }) => spec.enforcementAction === "deny")
    .flatMap((each) => each.spec.parameters.rules ?? ruleOf(each));
  const files = {
    ...kustomized("gatekeeper/templates", templates),
    ...kustomized("gatekeeper/constraints", constraints),
  };
  const { findings } = await withFiles(files, (folder) => reviewInGatekeeper(folder, requests.map(reviewOf), []));
  return requests.map((_, position) =>
    findings.filter(({ rule, index }) => index === position && denying.includes(rule)).map(({ rule }) => rule),
  );
}

/** The CLI has one object for both sides of an update, but merges values into each. So it is given a bare one. */
async function rowsOfPolicy(policy: Manifest, requests: readonly Request[]): Promise<Row[]> {
  const resources = requests.map((request) => {
    const { operation, object, oldObject } = reviewOf(request);
    const values = { "request.operation": operation, "request.object": object, "request.oldObject": oldObject };
    return { name: request.object.metadata.name, values };
  });
  const values = {
    apiVersion: "cli.kyverno.io/v1alpha1",
    kind: "Values",
    metadata: { name: "requests" },
    policies: [{ name: policy.metadata.name, resources }],
  };
  const bare = requests.map(({ object: { apiVersion, kind, metadata } }) => ({
    apiVersion,
    kind,
    metadata: { name: metadata.name, namespace: metadata.namespace },
  }));
  const files = { "policy.yaml": toYamlStream([policy]), "values.yaml": toYamlStream([values]) };
  const run = await withFiles(files, (folder) => {
    const flags = ["--values-file", join(folder, "values.yaml"), "--audit-warn", ...reportFlags];
    return applyOffline([join(folder, "policy.yaml")], bare, flags);
  });
  const rows = rowsOf(run.stdout);
  if (rows.length === 0) throw run.failure("gave no report");
  return rows;
}

/** A process for each policy, because the CLI hands the next policy the object with the values merged in. */
export async function refusalsByClusterPolicies(manifests: readonly Manifest[], requests: readonly Request[]) {
  const policies = manifests.filter(({ kind }) => kind === "ClusterPolicy");
  const rows = (await Promise.all(policies.map((policy) => rowsOfPolicy(policy, requests)))).flat();
  const refusals = rows.filter(({ result }) => result === "fail" || result === "error");
  return requests.map(({ object }) =>
    refusals
      .filter(({ resources }) => resources[0]!.name === object.metadata.name)
      .flatMap(({ message }) => rulesIn(message)),
  );
}
