// What only Gatekeeper's real webhook can show: rules that compare objects, and upgrades.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { readKustomized } from "../../cli/engines/files.ts";
import { targetNamed } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import { defaultOptions } from "../conformance/fixtures.ts";
import { writePack } from "../conformance/packs.ts";
import { startApiServer, type ApiServer } from "../engines/api-server.ts";
import { accepted } from "../engines/api-server/send.ts";
import { karpenterCrds } from "../engines/crds.ts";
import * as gatekeeper from "../engines/gatekeeper-controller.ts";
import { describeWith } from "../engines/requirements.ts";
import { helm, kustomize, LAYOUTS } from "./installers.ts";
import * as sample from "./objects.ts";

vi.setConfig({ testTimeout: 300_000 });

const UNDECLARED = "userdata-taint-not-in-nodepool";

const packOf = (...ids: string[]) =>
  writePack(
    rules.filter(({ id }) => ids.includes(id)),
    defaultOptions,
    [targetNamed("gatekeeper")],
  ).folder;

describeWith([...gatekeeper.gatekeeperBinaries, "helm", "kustomize"], "Gatekeeper's webhook", () => {
  let server: ApiServer;
  let webhook: gatekeeper.Controller;
  beforeAll(async () => {
    server = await startApiServer();
    await server.installCrds(await karpenterCrds());
    await gatekeeper.installGatekeeperCrds(server);
    webhook = await gatekeeper.startGatekeeper(server, "webhook");
    await webhook.register();
  });
  afterEach(() => gatekeeper.removeFromGatekeeper(server));
  afterAll(async () => {
    await webhook?.stop();
    await server.stop();
  });

  const warningsOn = async (object: KubeObject) => accepted(await server.client.dryRun(object), object).warnings.join();

  describe.each(LAYOUTS)("with $name", ({ root }) => {
    it("lets a taint change in a pool and its user data, while it enforces, and names the other object", async () => {
      const folder = packOf(UNDECLARED);
      const manifests = await kustomize({
        resources: ["sync", "templates", "constraints"].map((each) => join(folder, root, "gatekeeper", each)),
        components: [join(folder, "components/enforce")],
      });
      await gatekeeper.installInGatekeeper(server, manifests);
      const inPool = (value: string) => ({
        spec: { template: { spec: { taints: [{ key: "team", value, effect: "NoSchedule" }] } } },
      });
      const inClass = (value: string) => {
        const taints = `karpenter.sh/unregistered:NoExecute,team=${value}:NoSchedule`;
        const userData = `#!/bin/bash\n/etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=${taints}"\n`;
        return { spec: { amiFamily: "Custom", userData } };
      };
      const { client } = server;
      const [pool, nodeClass] = [
        sample.merged(sample.nodePool, inPool("a")),
        sample.merged(sample.nodeClass, inClass("a")),
      ];
      for (const object of [nodeClass, pool]) accepted(await client.create(object), object);

      // The webhook sees other objects after a short delay.
      const tryPool = async (value: string) =>
        accepted(await client.patch(pool, inPool(value), { dryRun: true }), pool).warnings.join();
      await expect.poll(() => tryPool("b"), { timeout: 60_000 }).toMatch(`[${UNDECLARED}] `);
      expect(await tryPool("b")).toContain("See EC2NodeClass/class.");
      accepted(await client.patch(nodeClass, inClass("b")), nodeClass);
      await expect.poll(() => tryPool("b"), { timeout: 60_000 }).toBe("");
      await Promise.all([pool, nodeClass].map((object) => client.purge(object)));
    });

    it("upgrades with Helm to a pack that drops a rule, and then uninstalls", async () => {
      const upgradeTo = async (folder: string) => {
        const chart = join(folder, root);
        const upgrade = (release: string, policies: string) =>
          helm(["upgrade", "--install", release, chart, "--set", `policies=gatekeeper/${policies}`], server.kubeconfig);
        await upgrade("karplint-templates", "templates");
        const constraints = await readKustomized<KubeObject>(join(chart, "gatekeeper/constraints"));
        await gatekeeper.constraintKindsAreServed(server, constraints);
        await upgrade("karplint", "constraints");
        await gatekeeper.constraintsAreLive(server);
      };
      const findings = async () =>
        (await Promise.all([sample.badNodeClass, sample.badNodePool].map(warningsOn))).map(Boolean);

      await upgradeTo(packOf(sample.NO_USER_DATA, sample.RESERVED_TAINT));
      expect(await findings()).toEqual([true, true]);
      await upgradeTo(packOf(sample.NO_USER_DATA));
      expect(await findings()).toEqual([true, false]);
      // In a real cluster a template takes its CRD with it, and Helm can then no longer read the last release.
      const templates = await server.kubectl(["get", "constrainttemplates", "--output", "name"]);
      expect(templates.stdout.split("\n")).toHaveLength(2);
      await helm(["uninstall", "karplint", "karplint-templates"], server.kubeconfig);
      await gatekeeper.constraintsAreLive(server);
      expect(await findings()).toEqual([false, false]);
    });
  });

  it("moves to the bundle as the guide says, and then reports each finding once", async () => {
    const folder = packOf(sample.NO_USER_DATA);
    for (const { root } of LAYOUTS) {
      const resources = ["templates", "constraints"].map((each) => join(folder, root, "gatekeeper", each));
      await gatekeeper.installInGatekeeper(server, await kustomize({ resources, components: [] }));
    }
    const findings = async () => (await warningsOn(sample.badNodeClass)).split(`[${sample.NO_USER_DATA}] `).length - 1;
    expect(await findings()).toBe(2);
    expect(await server.kubectl(["delete", "constrainttemplates", "-l", "karplint/rule"])).toMatchObject({
      exitCode: 0,
    });
    await expect.poll(findings, { timeout: 60_000 }).toBe(1);
  });
});
