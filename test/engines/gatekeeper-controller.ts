// Gatekeeper's real controller, on loopback, against a test API server. The settings are those of its Helm chart.
import { once } from "node:events";
import { copyFile, mkdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import getPort from "get-port";
import waitFor from "p-wait-for";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { findFiles, readManifests } from "../../cli/engines/files.ts";
import { apiServerBinaries, type ApiServer } from "./api-server.ts";
import { sendAll } from "./api-server/send.ts";

export const gatekeeperBinaries = ["gatekeeper", ...apiServerBinaries];

const LOOPBACK = "127.0.0.1";
const NAMESPACE = "gatekeeper-system";
const patience = { timeout: 600_000, interval: 250 };

/** The chart's two Deployments. */
const OPERATIONS = { webhook: ["webhook", "generate"], audit: ["audit", "status", "generate"] };

export interface Controller {
  readonly pid: number;
  /** Its log so far, one JSON object a line. */
  readonly log: readonly string[];
  /** Makes the API server call it. */
  register(): Promise<void>;
  stop(): Promise<void>;
}

export async function installGatekeeperCrds(server: ApiServer): Promise<void> {
  const paths = await findFiles(resolve(".engines/share/gatekeeper"), "*.yaml");
  await server.installCrds((await Promise.all(paths.map(readManifests<KubeObject>))).flat());
  await server.client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: NAMESPACE } });
}

function webhookConfiguration(url: string, certificate: Buffer): KubeObject {
  const webhook = {
    name: "validation.gatekeeper.sh",
    admissionReviewVersions: ["v1", "v1beta1"],
    clientConfig: { url, caBundle: certificate.toString("base64") },
    failurePolicy: "Ignore",
    timeoutSeconds: 3,
    matchPolicy: "Exact",
    sideEffects: "None",
    namespaceSelector: {
      matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: [NAMESPACE] }],
    },
    rules: [{ apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: ["CREATE", "UPDATE"] }],
  };
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    metadata: { name: "gatekeeper" },
    webhooks: [webhook],
  };
}

/** Run one at a time: outside a Pod, all take the same name and would overwrite each other's status. */
export async function startGatekeeper(server: ApiServer, role: keyof typeof OPERATIONS): Promise<Controller> {
  // The API server's own certificate is valid for loopback, so the webhook can serve with it.
  const [home, folder] = [dirname(server.kubeconfig), join(dirname(server.kubeconfig), role)];
  await mkdir(join(folder, "cache"), { recursive: true });
  for (const type of ["crt", "key"]) await copyFile(join(home, `apiserver.${type}`), join(folder, `tls.${type}`));

  // Its Prometheus exporter would listen on every interface, so the metrics are pushed here and dropped.
  const metrics = createServer((request, response) => request.resume().on("end", () => response.end()));
  await once(metrics.listen(0, LOOPBACK), "listening");

  const [port, healthPort] = [await getPort({ host: LOOPBACK }), await getPort({ host: LOOPBACK })];
  const flags = [
    ...OPERATIONS[role].map((operation) => `--operation=${operation}`),
    `--kubeconfig=${server.kubeconfig}`,
    `--host=${LOOPBACK}`,
    `--port=${port}`,
    `--health-addr=${LOOPBACK}:${healthPort}`,
    "--metrics-backend=opentelemetry",
    `--otlp-endpoint=${LOOPBACK}:${(metrics.address() as AddressInfo).port}`,
    "--disable-cert-rotation",
    `--cert-dir=${folder}`,
    `--api-cache-dir=${join(folder, "cache")}`,
    "--disable-opa-builtin={http.send}",
    "--debug-use-fake-pod",
  ];
  const env = { PATH: process.env.PATH, POD_NAMESPACE: NAMESPACE };
  const child = execa("gatekeeper", flags, { env, extendEnv: false, buffer: false, reject: false, killSignal: 9 });
  const log: string[] = [];
  const logged = (async () => {
    for await (const line of child.iterable({ from: "stderr" })) log.push(line);
  })();
  const stop = async () => {
    child.kill();
    await Promise.allSettled([child, logged]);
    metrics.closeAllConnections();
    metrics.close();
  };

  const isReady = async () => {
    if (child.exitCode !== null) throw new Error(`Gatekeeper stopped:\n${log.slice(-10).join("\n")}`);
    return (await fetch(`http://${LOOPBACK}:${healthPort}/readyz`).catch(() => undefined))?.ok === true;
  };
  await waitFor(isReady, patience).catch(async (error: Error) => {
    await stop();
    throw error;
  });
  return {
    pid: child.pid!,
    log,
    async register() {
      const certificate = await readFile(join(folder, "tls.crt"));
      const configuration = webhookConfiguration(`https://${LOOPBACK}:${port}/v1/admit`, certificate);
      await sendAll([configuration], (object) => server.client.create(object));
      // The webhook refuses a template that has no Rego, and so shows that it is being called.
      const probe = { apiVersion: "templates.gatekeeper.sh/v1", kind: "ConstraintTemplate", metadata: { name: "a" } };
      await waitFor(async () => /admission webhook/.test((await server.client.dryRun(probe)).body.message), patience);
    },
    stop,
  };
}

/** Waits until the API server serves the kind of each of these constraints, and the webhook has its template. */
export async function constraintKindsAreServed({ client }: ApiServer, constraints: readonly KubeObject[]) {
  for (const constraint of constraints) {
    await waitFor(async () => Boolean(await client.findResource(constraint.apiVersion, constraint.kind)), patience);
    const isKnown = async () => !/missing ConstraintTemplate/.test((await client.dryRun(constraint)).body.message);
    await waitFor(isKnown, patience);
  }
}

async function constraintPaths({ client }: ApiServer): Promise<string[]> {
  const group = "constraints.gatekeeper.sh/v1beta1";
  const { resources = [] } = (await client.request("GET", `/apis/${group}`)).body;
  return resources.flatMap(({ name }: { name: string }) => (name.includes("/") ? [] : `${group}/${name}`));
}

/** Waits until the webhook runs the present version of every constraint, and no other. */
export async function constraintsAreLive(server: ApiServer): Promise<void> {
  const list = async (path: string) => (await server.client.request("GET", `/apis/${path}`)).body;
  const isLive = async () => {
    const wanted: string[] = [];
    for (const path of await constraintPaths(server)) {
      const { items = [] } = await list(path);
      wanted.push(...items.map(({ metadata }: KubeObject) => `${metadata.uid} ${metadata.generation}`));
    }
    const { items } = await list(`status.gatekeeper.sh/v1beta1/namespaces/${NAMESPACE}/constraintpodstatuses`);
    const running = (items as { status?: Record<string, unknown> }[]).flatMap(({ status }) =>
      status?.enforced ? `${status.constraintUID} ${status.observedGeneration}` : [],
    );
    return wanted.sort().join() === running.sort().join();
  };
  await waitFor(isLive, patience);
}

/** In the order that the guide gives. */
export async function installInGatekeeper(server: ApiServer, manifests: readonly KubeObject[]): Promise<void> {
  const isConstraint = ({ apiVersion }: KubeObject) => apiVersion.startsWith("constraints.");
  const create = (some: KubeObject[]) => sendAll(some, (manifest) => server.client.create(manifest));
  await create(manifests.filter((manifest) => !isConstraint(manifest)));
  await constraintKindsAreServed(server, manifests.filter(isConstraint));
  await create(manifests.filter(isConstraint));
  await constraintsAreLive(server);
}

/** A template owns its CRD, but no garbage collector runs here. So the constraints go first, and the CRDs stay. */
export async function removeFromGatekeeper(server: ApiServer): Promise<void> {
  const removeAll = (path: string) => server.client.request("DELETE", `/apis/${path}`);
  for (const path of await constraintPaths(server)) await removeAll(path);
  await constraintsAreLive(server);
  await removeAll("templates.gatekeeper.sh/v1/constrainttemplates");
  await removeAll("syncset.gatekeeper.sh/v1alpha1/syncsets");
}
