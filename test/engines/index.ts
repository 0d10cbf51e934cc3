import { join } from "node:path";
import type { Engine } from "../../cli/engines/engine.ts";
import { gator, gatorOnCluster } from "../../cli/engines/gator.ts";
import { offlineEngines, offlineJoinEngines } from "../../cli/engines/index.ts";
import { admission } from "./admission.ts";
import { kyvernoJoins } from "./kyverno-joins.ts";
import { kyvernoValidatingIn } from "./kyverno-validating.ts";
import { yamlLanguageServer } from "./yaml-language-server.ts";

/** Every engine, installed or not: run each inside `describeWith(engine.binaries, …)`. */
export const engines: readonly Engine[] = [
  ...offlineEngines,
  kyvernoValidatingIn("kyverno/validating-policies"),
  admission,
  yamlLanguageServer,
];

/** Those that are given the objects of one cluster, and let rules look from one to another. */
export const joinEngines: readonly Engine[] = [...offlineJoinEngines, kyvernoJoins];

/** gator takes minutes to install, so the quick suite runs Gatekeeper's Rego in OPA, and the thorough suite in gator. */
export const isForQuickSuite = ({ name }: Engine) => name !== gator.name;
export const isForThoroughSuite = ({ name, target }: Engine) => target !== "gatekeeper" || name === gator.name;

const inBundle = (engine: Engine): Engine => ({
  ...engine,
  name: `${engine.name} in bundle`,
  run: (distDir, ...rest) => engine.run(join(distDir, "bundle"), ...rest),
});

export const bundleOnCluster = inBundle(gatorOnCluster);

export const bundleEngines: readonly Engine[] = [
  inBundle(admission),
  inBundle(gator),
  { ...kyvernoValidatingIn("bundle/kyverno"), name: "kyverno --cluster in bundle" },
];
