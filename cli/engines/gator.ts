import { resolve } from "node:path";
import { hasBuiltInController } from "./controlled.ts";
import { type Engine, type EngineFinding, indexByIdentity, type KubeObject, toFinding } from "./engine.ts";
import { readKustomizedFiles, toYamlStream, withFiles } from "./files.ts";
import { runProgram } from "./process.ts";

const isJoin = ({ metadata }: KubeObject): boolean => Object(metadata.labels)["karplint/scope"] === "cross-resource";

/** gator lets all of its input see each other. So where each object stands alone, it gets no constraint that compares objects. */
async function runGator(distDir: string, objects: readonly KubeObject[], isCluster: boolean): Promise<EngineFinding[]> {
  const indexOf = indexByIdentity(objects);
  const constraints = (await readKustomizedFiles<KubeObject>(resolve(distDir, "gatekeeper/constraints")))
    .filter(({ manifests }) => isCluster || !manifests.some(isJoin))
    .map(({ path }) => path);
  if (constraints.length === 0 || objects.length === 0) return [];
  const sources = [resolve(distDir, "gatekeeper/templates"), ...constraints, "objects.yaml"];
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
}

export const gator: Engine = {
  name: "gator",
  target: "gatekeeper",
  binaries: ["gator"],
  leavesAlone: hasBuiltInController,
  run: (distDir, objects) => runGator(distDir, objects, false),
};

export const gatorOnCluster: Engine = { ...gator, run: (distDir, objects) => runGator(distDir, objects, true) };
