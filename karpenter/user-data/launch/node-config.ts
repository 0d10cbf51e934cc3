import { lacks } from "../../releases/versions.ts";
import { NODE_CONFIG_API_VERSION } from "../node-config.ts";
import type { Values } from "../shapes.ts";
import type { Launch } from "./launch.ts";
import { labelsFlag } from "./scripts.ts";

/** The NodeConfig that Karpenter adds on AL2023. Go writes its empty sections too. */
export function karpentersNodeConfig(launch: Launch): Values {
  const { name, endpoint, certificate, cidr } = launch.cluster;
  const registerWithTaints = launch.taints.map(({ key, value, effect }) => ({ key, effect, ...(value && { value }) }));
  return {
    apiVersion: NODE_CONFIG_API_VERSION,
    kind: "NodeConfig",
    metadata: {},
    spec: {
      cluster: { name, apiServerEndpoint: endpoint, certificateAuthority: certificate, cidr },
      containerd: {},
      instance: { localStorage: launch.usesRaid0 ? { strategy: "RAID0" } : {} },
      kubelet: { config: { ...launch.kubelet, registerWithTaints }, flags: [labelsFlag(launch)] },
    },
  };
}

/** The last NodeConfig wins, and before 1.0 that was the user's. */
export function withKarpentersOwn<Item>(users: readonly Item[], own: Item, { release }: Launch): Item[] {
  return lacks(release, "v1Api") ? [own, ...users] : [...users, own];
}
