// What the install guides say, with the real tools, on a server that has only Karpenter's current CRDs.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { installPolicies, messagesIn, policiesAreLive, removePolicies } from "../engines/api-server/policies.ts";
import { apiServerBinaries, startApiServer, type ApiServer } from "../engines/api-server.ts";
import { karpenterCrds } from "../engines/crds.ts";
import { createNamespaces, sendAll } from "../engines/api-server/send.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { findFiles, readKustomized, readManifests } from "../../cli/engines/files.ts";
import { apply, reportFlags, rowsOf } from "../../cli/engines/kyverno/cli.ts";
import { crdOf } from "../engines/modelled-crds.ts";
import { describeWith, describeWithReferenceData } from "../engines/requirements.ts";
import { chartFor, dist, examples, helm, helmTemplate, kustomize, LAYOUTS, withOverlay } from "./installers.ts";
import * as sample from "./objects.ts";
import { exampleRequests, expectedRefusals } from "./requests.ts";
import { recast, rulesIn } from "./simulations.ts";

// kubectl takes some 25 seconds to apply the whole pack.
vi.setConfig({ testTimeout: 400_000 });

const LARGEST_SECRET = 2 ** 20;
const VALUES = ["--values", join(examples, "admission/values.yaml")];

describeWith([...apiServerBinaries, "helm", "kyverno"], "a cluster with only the v1 CRDs", () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
    const crds = (await karpenterCrds()).flatMap((crd) => {
      const v1 = crd.spec.versions.find(({ name }) => name === "v1");
      return v1 ? [sample.merged(crd, { spec: { versions: [{ ...v1, storage: true }] } })] : [];
    });
    await server.installCrds(crds);
    await createNamespaces(
      server,
      exampleRequests.map(({ object }) => object),
    );
  });
  afterEach(() => removePolicies(server));
  afterAll(() => server.stop());

  async function kubectl(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await server.kubectl(args);
    expect({ exitCode, stderr: stderr.replace(/^Warning: deleting cluster-scoped.*/, "") }).toEqual({
      exitCode: 0,
      stderr: "",
    });
    return stdout;
  }

  async function install(folder: string): Promise<void> {
    await kubectl("apply", "-k", folder);
    await policiesAreLive(server);
  }

  const tryOut = (text: string) => server.kubectl(["apply", "--dry-run=server", "-f", "-"], text);

  async function expectExampleOptions(): Promise<void> {
    const replies = await Promise.all(exampleRequests.map(({ object }) => server.client.dryRun(object)));
    const refusals = replies.map(({ status, body }) => (status < 300 ? [] : rulesIn(body.message)));
    expect(refusals).toEqual(expectedRefusals(exampleRequests));
  }

  /** The room is for `--preset all`, and for users' own rules. */
  async function expectRoomInRelease(revision = 1): Promise<void> {
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: `sh.helm.release.v1.karplint.v${revision}` } };
    const { body } = await server.client.get(secret);
    expect(Buffer.from(body.data.release, "base64").length).toBeLessThan(LARGEST_SECRET / 3);
  }

  it.each(LAYOUTS)("$name warns, refuses errors once enforced, and is silent once uninstalled", async ({ root }) => {
    const folder = join(dist, root, "admission");
    const [good, bad, unwise] = [sample.nodeClass, sample.badNodeClass, sample.latestNodeClass].map((object) =>
      JSON.stringify(object),
    ) as [string, string, string];
    const says = (rule: string) => expect.stringContaining(`[${rule}] `);

    await install(folder);
    expect(await tryOut(good)).toMatchObject({ exitCode: 0, stderr: "" });
    expect(await tryOut(bad)).toMatchObject({ exitCode: 0, stderr: says(sample.NO_USER_DATA) });

    await withOverlay({ resources: [folder], components: [join(dist, "components/enforce")] }, install);
    expect(await tryOut(good)).toMatchObject({ exitCode: 0, stderr: "" });
    expect(await tryOut(bad)).toMatchObject({ exitCode: 1, stderr: says(sample.NO_USER_DATA) });
    expect(await tryOut(unwise)).toMatchObject({ exitCode: 0, stderr: says(sample.LATEST_IMAGE) });

    const kinds = "validatingadmissionpolicybindings,validatingadmissionpolicies";
    await kubectl("delete", kinds, "-l", "app.kubernetes.io/part-of=karplint", "--wait=false");
    await policiesAreLive(server);
    expect(await tryOut(bad)).toMatchObject({ exitCode: 0, stderr: "" });
  });

  it.each(["admission", "bundle/admission"])("acts on every option of examples/%s", async (folder) => {
    await install(join(examples, folder));
    await expectExampleOptions();
  });

  it.each([
    ["kustomize", () => kustomize(join(examples, "bundle/kyverno"))],
    ["Helm", () => helmTemplate("bundle/kyverno", ...VALUES)],
  ])("acts on every option that %s sets in Kyverno's bundle, recast for the server", async (_, render) => {
    await installPolicies(server, recast(await render()));
    await expectExampleOptions();
  });

  it("installs with Helm, upgrades to the bundle, stays well within the size of a release, and uninstalls", async () => {
    await helm(["install", "karplint", dist, ...VALUES], server.kubeconfig);
    await policiesAreLive(server);
    await expectExampleOptions();
    await expectRoomInRelease();

    await helm(["upgrade", "karplint", join(dist, "bundle"), ...VALUES], server.kubeconfig);
    await policiesAreLive(server);
    await expectExampleOptions();
    await expectRoomInRelease(2);
    expect(await kubectl("get", "validatingadmissionpolicies", "-l", "karplint/rule", "-o", "name")).toBe("");

    await helm(["uninstall", "karplint"], server.kubeconfig);
    await policiesAreLive(server);
    expect(messagesIn((await server.client.dryRun(sample.badNodePool)).warnings)).toEqual([]);
    expect((await server.client.dryRun(sample.badNodeClass)).status).toBe(201);
  });

  it("installs the Kyverno chart, well within the size of a release", async () => {
    const type = { apiVersion: "kyverno.io/v1", kind: "ClusterPolicy", plural: "clusterpolicies", namespaced: false };
    await server.installCrds([crdOf(type)]);
    await helm(["install", "karplint", ...chartFor("kyverno/cluster-policies")], server.kubeconfig);
    await expectRoomInRelease();
    await helm(["uninstall", "karplint"], server.kubeconfig);
  });

  it("lets Kyverno scan it with both kinds of policy, which also name kinds that it lacks", async () => {
    const objects = [sample.badNodeClass, sample.badDeployment];
    await sendAll(objects, (object) => server.client.create(object));
    onTestFinished(async () => void (await Promise.all(objects.map((object) => server.client.purge(object)))));
    await kubectl("apply", "-k", join(dist, "kyverno-rbac"));
    for (const folder of ["cluster-policies", "validating-policies"]) {
      const paths = [sample.NO_USER_DATA, sample.REMOVED_LABEL].map((id) =>
        join(dist, "kyverno", folder, `${id}.yaml`),
      );
      const run = await apply(
        [...paths, "--cluster", "--kubeconfig", server.kubeconfig, ...reportFlags],
        server.kubeconfig,
      );
      const found = rowsOf(run.stdout).flatMap(({ message }) => rulesIn(message));
      expect(found.sort()).toEqual([sample.NO_USER_DATA, sample.REMOVED_LABEL]);
    }
  });

  describeWithReferenceData("with the reference data", (data) => {
    it("warns of the reference incidents that one v1 object shows, and not of their fixes", async () => {
      await install(join(dist, "bundle/admission"));
      const shipped = await readKustomized<KubeObject>(join(dist, "admission"));
      const warned = [];
      for (const path of await findFiles(join(data, "founding"), "*/case.json")) {
        const { rules, karpenterVersion } = JSON.parse(await readFile(path, "utf8"));
        const isShipped = (id: string) => shipped.some(({ metadata }) => metadata.name === `karplint-${id}`);
        if (karpenterVersion || !rules.every(isShipped)) continue;
        await createNamespaces(server, await readManifests(join(path, "../bad.yaml")));
        const stderrOf = async (name: string) => (await tryOut(await readFile(join(path, "..", name), "utf8"))).stderr;
        for (const id of rules) expect(await stderrOf("bad.yaml"), path).toContain(`[${id}] `);
        expect(await stderrOf("good.yaml"), path).toBe("");
        warned.push(path);
      }
      expect(warned.length).toBeGreaterThanOrEqual(5);
    });

    it("accepts all that goes before the constraints, under Gatekeeper's CRDs", async () => {
      const paths = await findFiles(join(data, "crds/gatekeeper-v3.21.1"), "*.yaml");
      await server.installCrds((await Promise.all(paths.map(readManifests<KubeObject>))).flat());
      for (const path of ["bundle/gatekeeper/sync", "bundle/gatekeeper/templates", "gatekeeper/templates"]) {
        const created = (await kubectl("apply", "-k", join(dist, path))).match(/ created$/gm);
        expect(created).toHaveLength((await readKustomized(join(dist, path))).length);
      }
    });
  });
});
