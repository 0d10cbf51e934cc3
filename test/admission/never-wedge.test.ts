// The same requests go to every admission target in both layouts, with the enforce component on.
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { rule } from "../../codegen/dsl/index.ts";
import { rules } from "../../policies/index.ts";
import { nodePoolV1 } from "../../policies/resources/index.ts";
import { defaultOptions } from "../conformance/fixtures.ts";
import { writePack } from "../conformance/packs.ts";
import { installPolicies } from "../engines/api-server/policies.ts";
import { apiServerBinaries, type ApiClient, type ApiServer } from "../engines/api-server.ts";
import { sendAll } from "../engines/api-server/send.ts";
import { sharedCluster } from "../engines/cluster.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { gatekeeper } from "../../cli/engines/gatekeeper.ts";
import { kyverno } from "../../cli/engines/kyverno.ts";
import * as controller from "../engines/gatekeeper-controller.ts";
import { describeWith } from "../engines/requirements.ts";
import { kustomize, LAYOUTS } from "./installers.ts";
import * as sample from "./objects.ts";
import { expectedRefusals, FORBIDDEN_ANNOTATION, requests, SAMPLE_RULES, type Request } from "./requests.ts";
import { recast, refusalsByClusterPolicies, refusalsByGatekeeper, rulesIn } from "./simulations.ts";

const annotationRule = rule({
  id: FORBIDDEN_ANNOTATION,
  severity: "error",
  summary: "An annotation named forbidden",
  on: nodePoolV1,
  when: ({ metadata }) => metadata.annotations.some((key) => key.equals("forbidden")),
  message: "It is forbidden.",
  remedy: "Remove it.",
});
const { folder } = writePack([...rules.filter(({ id }) => SAMPLE_RULES.includes(id)), annotationRule], defaultOptions);
const enforced = (...policies: string[]) =>
  kustomize({
    resources: policies.map((each) => join(folder, each)),
    components: [join(folder, "components/enforce")],
  });

/** `refusals` gives, for each request, the rules that refuse it. */
function itJudgesEachRequest(refusals: () => Promise<string[][]>) {
  let outcomes: string[][];
  beforeAll(async () => void (outcomes = await refusals()));
  for (const [index, { title, refusedBy }] of requests.entries()) {
    it(`${refusedBy ? "refuses" : "admits"} ${title}`, () => {
      expect(outcomes[index]).toEqual(expectedRefusals(requests)[index]);
    });
  }
}

async function send(client: ApiClient, { action, object, patch = {} }: Request) {
  if (action === "create") return client.create(object);
  if (action === "delete") return client.delete(object);
  if (action === "update while deleting") await sendAll([object], (each) => client.delete(each));
  return client.patch(object, patch, { subresource: action === "update status" ? "status" : undefined });
}

/** `install` puts the policies in force, and gives what takes them away. */
async function refusalsUnder(install: (server: ApiServer) => Promise<() => Promise<void>>): Promise<string[][]> {
  const server = await sharedCluster();
  const { client } = server;
  const existing = requests.filter(({ action }) => action !== "create").map(({ object }) => object);
  await sendAll(existing, (object) => client.create(object));
  const remove = await install(server);
  const replies = await Promise.all(requests.map((request) => send(client, request))).finally(remove);
  await Promise.all(requests.map(({ object }) => client.purge(object)));
  return replies.map(({ status, body }) => (status < 300 ? [] : rulesIn(body.message)));
}

const refusalsByServer = (policies: readonly KubeObject[]) =>
  refusalsUnder(async (server) => {
    await installPolicies(server, policies);
    return () => installPolicies(server, []);
  });

const enforcedInGatekeeper = (root: string) =>
  enforced(join(root, "gatekeeper/templates"), join(root, "gatekeeper/constraints"));

describe.each(LAYOUTS)("$name", ({ root, kyverno: validatingPolicies }) => {
  describeWith([...apiServerBinaries, "kustomize"], "on a real API server", () => {
    describe("ValidatingAdmissionPolicies", () => {
      itJudgesEachRequest(async () => refusalsByServer(await enforced(join(root, "admission"))));
    });

    // Kyverno's CLI shows these policies nothing but creations. The server evaluates the same fields the same way.
    describe("Kyverno's ValidatingPolicies, recast as ValidatingAdmissionPolicies", () => {
      itJudgesEachRequest(async () => refusalsByServer(recast(await enforced(validatingPolicies))));
    });
  });

  describeWith([...gatekeeper.binaries, "kustomize"], "Gatekeeper's Rego in OPA", () => {
    itJudgesEachRequest(async () => refusalsByGatekeeper(await enforcedInGatekeeper(root), requests));
  });
});

describeWith([...controller.gatekeeperBinaries, "kustomize"], "the bundle in Gatekeeper's webhook", () => {
  itJudgesEachRequest(() =>
    refusalsUnder(async (server) => {
      await controller.installGatekeeperCrds(server);
      const webhook = await controller.startGatekeeper(server, "webhook");
      try {
        await controller.installInGatekeeper(server, await enforcedInGatekeeper("bundle"));
        await webhook.register();
      } catch (error) {
        await webhook.stop();
        throw error;
      }
      return webhook.stop;
    }),
  );
});

describeWith([...kyverno.binaries, "kustomize"], "ClusterPolicies in Kyverno's CLI", () => {
  itJudgesEachRequest(async () => refusalsByClusterPolicies(await enforced("kyverno/cluster-policies"), requests));
});

describeWith(gatekeeper.binaries, "Gatekeeper's Rego in OPA", () => {
  it("reports in an audit what exists, once, even if a custom controller made it", async () => {
    const existing = [
      sample.badDeployment,
      sample.ownedBy(sample.badReplicaSet, "apps/v1", "Deployment"),
      sample.ownedBy(sample.badReplicaSet, "argoproj.io/v1alpha1", "Rollout"),
      sample.ownedBy(sample.badPod, "apps/v1", "ReplicaSet"),
    ];
    expect((await gatekeeper.run(folder, existing)).map(({ index }) => index)).toEqual([0, 2]);
  });
});
