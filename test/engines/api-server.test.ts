import { existsSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { apiServerBinaries, startApiServer } from "./api-server.ts";
import { crdOf } from "./modelled-crds.ts";
import { describeWith } from "./requirements.ts";

const spec = { type: "object", properties: { size: { type: "integer", default: 1 } } };
const crd = crdOf(
  { apiVersion: "example.com/v1", kind: "Widget", plural: "widgets", namespaced: true },
  { type: "object", properties: { spec } },
);
const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, spec: {} };

describeWith(apiServerBinaries, "the API server", () => {
  it("takes a custom resource through its life, and leaves nothing behind", { timeout: 300_000 }, async () => {
    const server = await startApiServer();
    onTestFinished(server.stop);
    const { client } = server;
    await expect(client.create(widget)).rejects.toThrow("does not serve Widget");
    await server.installCrds([crd]);

    expect(await client.dryRun(widget)).toMatchObject({ status: 201, body: { spec: { size: 1 } }, warnings: [] });
    expect((await client.get(widget)).status).toBe(404);
    const misspelt = { ...widget, spec: { größe: 1, sise: 1 } };
    expect((await client.dryRun(misspelt)).status).toBe(400);
    const created = await client.create(misspelt, { fieldValidation: "Warn" });
    expect(created.warnings).toEqual(['unknown field "spec.größe"', 'unknown field "spec.sise"']);

    expect((await client.patch(widget, { spec: { size: "big" } })).status).toBe(422);
    expect((await client.patch(widget, { spec: { size: 3 } })).status).toBe(200);
    const read = await server.kubectl(["get", "-f", "-", "-o", "jsonpath={..spec.size}"], JSON.stringify(widget));
    expect(read).toMatchObject({ exitCode: 0, stdout: "3" });
    expect((await client.delete(widget)).status).toBe(200);
    expect((await client.get(widget)).status).toBe(404);

    await server.stop();
    expect(existsSync(server.kubeconfig)).toBe(false);
    await expect(client.request("GET", "/readyz")).rejects.toThrow("ECONNREFUSED");
  });
});
