// Requests that the server must accept.
import type { KubeObject } from "../../../cli/engines/engine.ts";
import type { ApiServer, Reply } from "../api-server.ts";

export function accepted(reply: Reply, { kind, metadata }: KubeObject): Reply {
  if (reply.status >= 300) throw new Error(`The API server refused ${kind} ${metadata.name}: ${reply.body.message}`);
  return reply;
}

export async function createNamespaces({ client }: ApiServer, objects: readonly KubeObject[]): Promise<void> {
  for (const name of new Set(objects.flatMap(({ metadata }) => metadata.namespace || []))) {
    await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  }
}

/** Sends every object, and throws with all the refusals at once. */
export async function sendAll(objects: readonly KubeObject[], send: (object: KubeObject) => Promise<Reply>) {
  const replies = await Promise.all(objects.map(send));
  const refusals = replies.flatMap(({ status, body }, index) =>
    status < 300 ? [] : [`${objects[index]!.kind} ${objects[index]!.metadata.name}: ${body.message}`],
  );
  if (refusals.length > 0) throw new Error(`The API server refused:\n${refusals.join("\n")}`);
  return replies;
}
