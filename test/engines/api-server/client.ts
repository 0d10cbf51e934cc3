import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import type { KubeObject } from "../../../cli/engines/engine.ts";

export interface Reply {
  status: number;
  /** The object, or on failure a Status with a `message`. Its shape depends on the request, as with `JSON.parse`. */
  body: ReturnType<typeof JSON.parse>;
  /** The text of each Warning header. */
  warnings: string[];
}

interface WriteOptions {
  dryRun?: boolean;
  /** What an unknown field leads to. Like kubectl, the client asks for Strict unless told otherwise. */
  fieldValidation?: "Strict" | "Warn";
}

interface Resource {
  name: string;
  kind: string;
  namespaced: boolean;
}

/** `299 - "text"`, whose UTF-8 Node has read as Latin-1. */
function warningText(header: string): string {
  const quoted = Buffer.from(header, "latin1").toString("utf8");
  return quoted.slice(quoted.indexOf('"') + 1, -1).replace(/\\(.)/g, "$1");
}

function query({ dryRun = false, fieldValidation = "Strict" }: WriteOptions = {}): string {
  return `?fieldValidation=${fieldValidation}${dryRun ? "&dryRun=All" : ""}`;
}

const groupPath = (apiVersion: string) => `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}`;

/** A refusal is a reply like any other: only a broken connection or an unknown kind throws. */
export class ApiClient {
  readonly #agent: Agent;
  readonly #resources = new Map<string, Resource[]>();

  constructor(
    readonly url: string,
    private readonly token: string,
    certificateAuthority: string,
  ) {
    this.#agent = new Agent({ ca: certificateAuthority, keepAlive: true, maxSockets: 32 });
  }

  async request(method: string, path: string, body?: unknown, contentType = "application/json"): Promise<Reply> {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": contentType };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + path, { method, headers, agent: this.#agent, maxHeaderSize: 1 << 20 }, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
    const received = await text(response);
    return {
      status: response.statusCode!,
      body: response.headers["content-type"]?.includes("json") ? JSON.parse(received) : received,
      warnings: (response.headersDistinct.warning ?? []).map(warningText),
    };
  }

  /** Looks a kind up in discovery, again whenever it is not yet known, because CRDs add kinds. */
  async findResource(apiVersion: string, kind: string): Promise<Resource | undefined> {
    const find = () => this.#resources.get(apiVersion)?.find((each) => each.kind === kind && !each.name.includes("/"));
    if (!find())
      this.#resources.set(apiVersion, (await this.request("GET", groupPath(apiVersion))).body.resources ?? []);
    return find();
  }

  async #collectionPath({ apiVersion, kind, metadata }: KubeObject): Promise<string> {
    const resource = await this.findResource(apiVersion, kind);
    if (!resource) throw new Error(`The API server does not serve ${kind} in ${apiVersion}.`);
    const namespace = resource.namespaced ? `/namespaces/${encodeURIComponent(metadata.namespace || "default")}` : "";
    return `${groupPath(apiVersion)}${namespace}/${resource.name}`;
  }

  async #objectPath(object: KubeObject): Promise<string> {
    return `${await this.#collectionPath(object)}/${encodeURIComponent(object.metadata.name)}`;
  }

  async create(object: KubeObject, options?: WriteOptions): Promise<Reply> {
    return this.request("POST", (await this.#collectionPath(object)) + query(options), object);
  }

  /** A creation that passes through validation and admission but stores nothing. */
  dryRun(object: KubeObject): Promise<Reply> {
    return this.create(object, { dryRun: true });
  }

  async get(object: KubeObject): Promise<Reply> {
    return this.request("GET", await this.#objectPath(object));
  }

  /** Applies a JSON merge patch. */
  async patch(object: KubeObject, patch: object, options?: WriteOptions & { subresource?: string }): Promise<Reply> {
    const subresource = options?.subresource ? `/${options.subresource}` : "";
    const path = (await this.#objectPath(object)) + subresource + query(options);
    return this.request("PATCH", path, patch, "application/merge-patch+json");
  }

  async delete(object: KubeObject): Promise<Reply> {
    return this.request("DELETE", await this.#objectPath(object));
  }

  /** Deletes at once, with no controller there to end a Pod or to lift a finalizer. */
  async purge(object: KubeObject): Promise<void> {
    const { body } = await this.request(
      "DELETE",
      `${await this.#objectPath(object)}?gracePeriodSeconds=0&propagationPolicy=Background`,
    );
    // No controller runs here to empty a namespace and let it go.
    if (body.spec?.finalizers)
      await this.request("PUT", `${await this.#objectPath(object)}/finalize`, { ...body, spec: {} });
    if (body.metadata?.finalizers) await this.patch(object, { metadata: { finalizers: null } });
  }

  close(): void {
    this.#agent.destroy();
  }
}
