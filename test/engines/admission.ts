// Runs the ValidatingAdmissionPolicies in a real API server, and reads the findings from its warnings.
import { join } from "node:path";
import { ignoring } from "../admission/objects.ts";
import { apiServerBinaries, type ApiServer } from "./api-server.ts";
import { installPolicies, messagesIn, removePolicies } from "./api-server/policies.ts";
import { createNamespaces, sendAll } from "./api-server/send.ts";
import { serveOnly, sharedCluster } from "./cluster.ts";
import { isControlled } from "../../cli/engines/controlled.ts";
import { type Engine, type KubeObject, toFinding } from "../../cli/engines/engine.ts";
import { readKustomized } from "../../cli/engines/files.ts";

/** Past 4,096 characters in all, the server cuts each warning to 256 and drops those that still do not fit. */
const surelyComplete = 4096 - 256;

/** Where warnings may have been dropped, asks again with the rules found so far ignored. */
async function findingsOf(server: ApiServer, object: KubeObject, index: number, warnings: readonly string[]) {
  const findings = messagesIn(warnings).map((message) => toFinding(message, index));
  if (warnings.join("").length < surelyComplete) return findings;
  if (findings.length === 0) throw new Error(`The server's own warnings on ${object.metadata.name} leave no room.`);
  const ignored = Object(object.metadata.annotations)["karplint/ignore"] ?? [];
  const quieter = ignoring(object, [ignored, findings.map(({ rule }) => rule)].flat().join(","));
  const [reply] = await sendAll([quieter], (each) => server.client.dryRun(each));
  findings.push(...(await findingsOf(server, quieter, index, reply!.warnings)));
  return findings;
}

export const admission: Engine = {
  name: "kube-apiserver",
  target: "admission",
  binaries: apiServerBinaries,
  validates: true,
  leavesAlone: isControlled,
  async run(distDir, objects) {
    const manifests = await readKustomized<KubeObject>(join(distDir, "admission"));
    if (manifests.length === 0 || objects.length === 0) return [];
    const server = await sharedCluster();
    await serveOnly(server, () => true);
    await createNamespaces(server, objects);
    await installPolicies(server, manifests);
    const replies = await sendAll(objects, (object) => server.client.dryRun(object));
    const findings = await Promise.all(
      replies.map(({ warnings }, index) => findingsOf(server, objects[index]!, index, warnings)),
    );
    await removePolicies(server);
    return findings.flat();
  },
};
