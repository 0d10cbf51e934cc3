// The settings of the user data that Karpenter writes over.
import { taintsOfSetting } from "../kubelet/kubelet.ts";
import type { Merged } from "../kubelet/layers.ts";
import type { WrittenTaint } from "../kubelet/taints.ts";
import { STAND_INS } from "../launch/launch.ts";
import { karpentersNodeConfig, withKarpentersOwn } from "../launch/node-config.ts";
import { isMasked } from "../masked.ts";
import type { Boot } from "./boot.ts";
import { taintsOfEntry } from "./bottlerocket.ts";
import { clusterSettingsOf, kubeletOfConfigs } from "./nodeadm.ts";

type Lost = Merged["lost"][number];

function mergedByKarpenter({ launch, kubelets, nodeConfigs, tomlRefusals }: Boot): Merged[] {
  if (tomlRefusals.length > 0) return [];
  if (launch.family === "Bottlerocket") return kubelets.filter(({ startedBy }) => startedBy === "Bottlerocket");
  if (launch.family !== "AL2023") return [];
  const configs = withKarpentersOwn(nodeConfigs, { value: karpentersNodeConfig(launch) }, launch);
  return [clusterSettingsOf(configs), kubeletOfConfigs(configs, "surely", { hasFlags: false })];
}

function differs({ value, winner }: Lost): boolean {
  const theirs = [winner?.value].flat();
  if (Object.values(STAND_INS).some((standIn) => theirs.includes(standIn))) return true;
  return ![value, theirs].flat().some(isMasked) && String(value) !== String(theirs);
}

/** A value that is the same in both places is not among them. */
export function overwritten(node: Boot): Lost[] {
  return mergedByKarpenter(node)
    .flatMap(({ lost }) => lost)
    .filter(
      (lost) => lost.offset !== undefined && lost.winner?.offset === undefined && (isTaints(lost) || differs(lost)),
    );
}

export function isTaints({ path: [name] }: Lost): boolean {
  return name === "registerWithTaints" || name === "node-taints";
}

export function discardedTaints(node: Boot): WrittenTaint[] {
  return overwritten(node)
    .filter(isTaints)
    .flatMap((lost) => (lost.path[0] === "node-taints" ? taintsOfEntry(lost) : taintsOfSetting(lost)));
}
