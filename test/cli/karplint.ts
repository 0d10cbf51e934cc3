// Runs the built command as a user does.
import { resolve } from "node:path";
import { execa, type Options } from "execa";
import { type Files, withFiles } from "../../cli/engines/files.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
export const COMMAND = resolve(ROOT, "build/karplint.js");

export async function karplint(args: readonly string[], options: Options = {}) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [COMMAND, ...args], {
    reject: false,
    ...(options.input === undefined && { stdin: "ignore" }),
    ...options,
  });
  return { exitCode, stdout: String(stdout), stderr: String(stderr) };
}

/** `karplint check` in a folder that holds these files. */
export function checkIn(files: Files, args: readonly string[] = [], subfolder = ".") {
  return withFiles(files, (folder) => karplint(["check", ...args], { cwd: resolve(folder, subfolder) }));
}

export async function reportIn(files: Files, args: readonly string[] = [], subfolder = ".") {
  const run = await checkIn(files, ["--format", "json", ...args], subfolder);
  return { ...run, ...JSON.parse(run.stdout) };
}

export const WARNING = "pdb-never-allows-eviction";
export const ERROR = "pod-selects-removed-label";

/** Unless it allows a disruption, it draws the warning at 6:3. */
export function budget(name = "queue", maxUnavailable = 0) {
  return `apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ${JSON.stringify(name)}
spec:
  maxUnavailable: ${maxUnavailable}
  selector: { matchLabels: { app: queue } }
`;
}

export const soundBudget = budget("queue", 1);

/** Draws the error at 8:5, from Karpenter 0.33 on. */
export const pod = `apiVersion: v1
kind: Pod
metadata:
  name: worker
  namespace: jobs
spec:
  nodeSelector:
    karpenter.sh/provisioner-name: builds
  containers:
    - { name: worker, image: worker, resources: { requests: { cpu: "1", memory: 1Gi } } }
`;
