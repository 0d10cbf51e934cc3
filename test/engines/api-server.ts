// A real kube-apiserver and its etcd, on loopback, with no controllers and no nodes.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import getPort from "get-port";
import waitFor from "p-wait-for";
import { ApiClient } from "./api-server/client.ts";
import type { KubeObject } from "../../cli/engines/engine.ts";

export type { ApiClient, Reply } from "./api-server/client.ts";

export const apiServerBinaries = ["etcd", "kube-apiserver", "kubectl"];

export interface ApiServer {
  client: ApiClient;
  /** The id of kube-apiserver's process. */
  pid: number;
  /** The path to give to any program that should talk to this server. */
  kubeconfig: string;
  /** Resolves once every served version of every CRD can be used. */
  installCrds(crds: readonly KubeObject[]): Promise<void>;
  kubectl(args: readonly string[], input?: string): Promise<{ exitCode?: number; stdout: string; stderr: string }>;
  stop(): Promise<void>;
}

const loopback = "127.0.0.1";

/** Starting takes seconds, but a loaded machine can take a great deal longer. */
const patience = { timeout: 240_000, interval: 100 };

function launch(program: string, cwd: string, flags: Record<string, string | number>) {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  // Their data is thrown away, so there is nothing for a graceful shutdown to save.
  return execa(program, args, { cwd, stdin: "ignore", all: true, reject: false, killSignal: "SIGKILL" });
}

async function launchControlPlane(folder: string, token: string) {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  await writeFile(join(folder, "accounts.key"), privateKey.export({ type: "sec1", format: "pem" }));
  await writeFile(join(folder, "tokens.csv"), `${token},admin,admin,system:masters\n`);
  const freePort = () => getPort({ host: loopback });
  const [port, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
  const [etcdUrl, peerUrl] = [`http://${loopback}:${etcdPort}`, `http://${loopback}:${peerPort}`];
  const etcd = launch("etcd", folder, {
    "listen-client-urls": etcdUrl,
    "advertise-client-urls": etcdUrl,
    "listen-peer-urls": peerUrl,
    "initial-advertise-peer-urls": peerUrl,
    "initial-cluster": `default=${peerUrl}`,
    "unsafe-no-fsync": "true",
  });
  const apiServer = launch("kube-apiserver", folder, {
    "etcd-servers": etcdUrl,
    "bind-address": loopback,
    "advertise-address": loopback,
    "secure-port": port,
    "endpoint-reconciler-type": "none",
    "cert-dir": folder,
    "token-auth-file": "tokens.csv",
    "authorization-mode": "RBAC",
    "service-account-key-file": "accounts.key",
    "service-account-signing-key-file": "accounts.key",
    "service-account-issuer": `https://${loopback}`,
    "service-cluster-ip-range": "10.0.0.0/24",
    // These refuse a Pod whose service account or class does not exist, and no controller is there to make one.
    "disable-admission-plugins": "ServiceAccount,Priority,RuntimeClass",
    "allow-privileged": "true",
  });
  return { url: `https://${loopback}:${port}`, processes: [apiServer, etcd] };
}

async function connect(url: string, token: string, certificatePath: string): Promise<ApiClient> {
  const client = new ApiClient(url, token, await readFile(certificatePath, "utf8"));
  // The default namespace is made in the background, and may come after readiness.
  for (const path of ["/readyz", "/api/v1/namespaces/default"]) {
    const { status } = await client.request("GET", path);
    if (status === 200) continue;
    client.close();
    throw new Error(`The API server is not ready: ${path} gives ${status}.`);
  }
  return client;
}

async function installCrd(client: ApiClient, crd: KubeObject): Promise<void> {
  const created = await client.create(crd);
  if (created.status !== 201) throw new Error(`${crd.metadata.name} was refused: ${created.body.message}`);
  const { group, names, versions } = created.body.spec;
  // Discovery lists a kind only once its CRD is established.
  for (const { name, served } of versions) {
    if (served) await waitFor(async () => Boolean(await client.findResource(`${group}/${name}`, names.kind)), patience);
  }
}

function kubeconfigFor(server: string, token: string, certificatePath: string): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "test", cluster: { server, "certificate-authority": certificatePath } }],
    users: [{ name: "test", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  });
}

/** Call it in `beforeAll`, and `stop` in `afterAll`. */
export async function startApiServer(): Promise<ApiServer> {
  const folder = await mkdtemp(join(tmpdir(), "karplint-api-server-"));
  const [kubeconfig, certificatePath] = [join(folder, "kubeconfig"), join(folder, "apiserver.crt")];
  const token = randomUUID();
  const { url, processes } = await launchControlPlane(folder, token);
  const shutDown = async () => {
    for (const child of processes) child.kill();
    await Promise.all(processes);
    await rm(folder, { recursive: true, force: true });
  };

  let failure: Error | undefined;
  void Promise.race(processes).then(
    ({ shortMessage, all }) => (failure = new Error(`${shortMessage}\n${all?.slice(-4000)}`)),
  );
  const attempt = async () => failure ?? connect(url, token, certificatePath);
  const client = await waitFor<ApiClient | Error>(
    () => attempt().then(waitFor.resolveWith, () => false),
    patience,
  ).catch((error: Error) => error);
  if (client instanceof Error) {
    await shutDown();
    throw client;
  }

  await writeFile(kubeconfig, kubeconfigFor(url, token, certificatePath));
  return {
    client,
    pid: processes[0]!.pid!,
    kubeconfig,
    async installCrds(crds) {
      await Promise.all(crds.map((crd) => installCrd(client, crd)));
    },
    kubectl: (args, input = "") =>
      execa("kubectl", ["--kubeconfig", kubeconfig, "--cache-dir", join(folder, "cache"), ...args], {
        input,
        reject: false,
      }),
    stop() {
      client.close();
      return shutDown();
    },
  };
}
