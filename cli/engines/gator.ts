import { resolve } from "node:path";
import { hasBuiltInController } from "./controlled.ts";
import { type Engine, indexByIdentity, type KubeObject, toFinding } from "./engine.ts";
import { toYamlStream, withFiles } from "./files.ts";
import { readPolicies } from "./gatekeeper/manifests.ts";
import { runProgram } from "./process.ts";

export const gator: Engine = {
  name: "gator",
  target: "gatekeeper",
  binaries: ["gator"],
  joinsBatch: true,
  leavesAlone: hasBuiltInController,
  async run(distDir, objects) {
    const indexOf = indexByIdentity(objects);
    if ((await readPolicies(distDir)).length === 0 || objects.length === 0) return [];
    const sources = [
      resolve(distDir, "gatekeeper/templates"),
      resolve(distDir, "gatekeeper/constraints"),
      "objects.yaml",
    ];
    const args = ["test", ...sources.flatMap((source) => ["--filename", source]), "--output", "json"];
    const run = await withFiles({ "objects.yaml": toYamlStream(objects) }, (cwd) =>
      runProgram("gator", args, { cwd, exitCodes: [0, 1] }),
    );
    // A template that does not load gives the same exit code as a denial, but no report.
    if (!/^(\[|null)/.test(run.stdout)) throw run.failure("gave no report");
    const results: { msg: string; violatingObject: KubeObject }[] = JSON.parse(run.stdout) ?? [];
    return results.map(({ msg, violatingObject }) =>
      toFinding(msg, indexOf({ ...violatingObject.metadata, kind: violatingObject.kind })),
    );
  },
};
