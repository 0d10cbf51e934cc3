// Whether user data that Karpenter passes on untouched makes the node join, and with which taints.
import { settingAt } from "../kubelet/layers.ts";
import { mayBeFilledIn, UNREGISTERED_TAINT } from "../kubelet/taints.ts";
import { isMasked } from "../masked.ts";
import { valueAt } from "../shapes.ts";
import type { Boot } from "./boot.ts";
import { lacksClusterName } from "./call-faults.ts";
import { clusterSettingsOf } from "./nodeadm.ts";

export const BOTTLEROCKET_CLUSTER = ["cluster-name", "api-server", "cluster-certificate"];
export const NODE_CONFIG_CLUSTER = ["name", "apiServerEndpoint", "certificateAuthority", "cidr"];

export interface JoinStep {
  /** It says which cluster to join. */
  readonly isComplete: boolean;
  readonly offset?: number;
}

/** nodeadm's first run reads the user data alone, and fails without the cluster. Files that scripts write come too late. */
function nodeadmStep({ nodeConfigs, writtenConfigs }: Boot): JoinStep[] {
  if (nodeConfigs.length + writtenConfigs.length === 0) return [];
  const { settings } = clusterSettingsOf(nodeConfigs);
  const isOpen = nodeConfigs.some(({ value }) =>
    [value, valueAt(value, ["spec"]), valueAt(value, ["spec", "cluster"])].some(isMasked),
  );
  const isHybrid = nodeConfigs.some(({ value }) => valueAt(value, ["spec", "hybrid"]) !== undefined);
  return [{ isComplete: isOpen || isHybrid || NODE_CONFIG_CLUSTER.every((name) => settingAt(settings, name)) }];
}

export function joinSteps(node: Boot): JoinStep[] {
  const { calls, toml } = node;
  const has = (name: string): unknown => valueAt(toml?.value, ["settings", "kubernetes", name]);
  return [
    ...calls.map((call) => ({ isComplete: !lacksClusterName(call), offset: call.words[0]?.value.offset })),
    ...nodeadmStep(node),
    ...(toml ? [{ isComplete: BOTTLEROCKET_CLUSTER.every(has) }] : []),
  ];
}

export function registersTaint({ kubelets }: Boot, key = UNREGISTERED_TAINT): boolean {
  return kubelets.some(({ taints, configuredTaints }) =>
    [...taints, ...configuredTaints].some((taint) => taint.key === key),
  );
}

/** Something that is not known may add taints. */
export function mayHideTaints({ kubelets, unseen }: Boot): boolean {
  return (
    unseen.length > 0 ||
    kubelets.some(
      ({ commandLine, taints }) =>
        commandLine.unknowns.length > 0 ||
        taints.some(({ key, value = "", effect }) => mayBeFilledIn(key) || isMasked(value) || isMasked(effect)),
    )
  );
}
