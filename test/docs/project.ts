// A user's project, with the files that the pages' commands name.
import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, join } from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { expect } from "vitest";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import * as sample from "../admission/objects.ts";
import { COMMAND, ROOT } from "../cli/karplint.ts";
import { yaml } from "../pools/objects.ts";

export const fromRoot = (path: string) => readFileSync(join(ROOT, path), "utf8");

export const soundObjects = [sample.nodePool, sample.nodeClass];
const sound = yaml(...soundObjects);

export const MANIFESTS: Files = {
  "clusters/prod/karpenter.yaml": sound.replace("name: pool", "name: general"),
  "manifests/karpenter.yaml": sound,
  "nodepool.yaml": yaml(sample.nodePool),
  "overlays/production/karpenter.yaml": sound,
  "overlays/production/kustomization.yaml": "resources: [karpenter.yaml]\n",
  "charts/pools/Chart.yaml": "apiVersion: v2\nname: pools\nversion: 1.0.0\n",
  "charts/pools/templates/pool.yaml": yaml(sample.nodePool).replace("name: pool", "name: {{ .Values.name }}"),
  "production.yaml": "name: general\n",
  "controller.log": '{"level":"ERROR","message":"could not schedule pod"}\n',
};

/** The built package, loaded by Node. vitest would take seconds to transform its sources. */
export const library: typeof import("../../cli/library/index.ts") = createRequire(import.meta.url)(
  join(ROOT, "build/index.js"),
);

export function filesUnder(folder: string, patterns = ["**"]): Record<string, string> {
  const paths = globSync(patterns, { cwd: join(ROOT, folder), dot: true });
  return Object.fromEntries(paths.map((path) => [path, fromRoot(join(folder, path))]));
}

/** The policies of dist/ for a few rules. kubectl takes half a minute to apply them all, as test/admission does. */
export function smallPack(folder: string): Files {
  const kept = [sample.NO_USER_DATA, sample.LATEST_IMAGE, "nodeclass-ref-not-found"];
  const dropped = new Set(library.rules.flatMap(({ id }) => (kept.includes(id) ? [] : `${id}.yaml`)));
  const files = Object.entries(filesUnder("dist", ["**", "!{conftest,schema,wasm}"])).filter(
    ([path]) => !dropped.has(basename(path)),
  );
  const listing = (text: string) => text.replace(/^ {2}- (\S+)\n/gm, (line, name) => (dropped.has(name) ? "" : line));
  return Object.fromEntries(files.map(([path, text]) => [`${folder}/${path}`, listing(text)]));
}

export type Shell = (command: string) => Promise<{ exitCode?: number; all: string; stdout: string }>;

/** With the package installed, and no cluster but the one that it is given. */
export function inProject<T>(files: Files, action: (shell: Shell, folder: string) => Promise<T>, kubeconfig?: string) {
  const bin = "node_modules/.bin";
  const inFolder = Object.entries({
    ...files,
    [`${bin}/karplint`]: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
  });
  return withFiles(
    { kubeconfig: "", ...Object.fromEntries(inFolder.map(([path, text]) => [`project/${path}`, text])) },
    (home) => {
      const cwd = join(home, "project");
      chmodSync(join(cwd, bin, "karplint"), 0o755);
      symlinkSync(ROOT, join(cwd, "node_modules/karplint"));
      const env = {
        HOME: home,
        KUBECONFIG: kubeconfig ?? join(home, "kubeconfig"),
        PATH: [join(cwd, bin), process.env.PATH].join(delimiter),
      };
      const options = { cwd, env, extendEnv: false, stdin: "ignore", all: true, reject: false } as const;
      return action((command) => execa("bash", ["-o", "pipefail", "-c", command], options), cwd);
    },
  );
}

/** A page may wrap a line, and leave text out with `…`. */
export function expectShown(output: string, shown: string) {
  const flat = (text: string) => text.replace(/\s+/g, " ").trim();
  const pieces = flat(shown)
    .split("…")
    .map((piece) => piece.replace(/[^\w ]/g, "\\$&"));
  expect(flat(output)).toMatch(new RegExp(pieces.join(".*")));
}
