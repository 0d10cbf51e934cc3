import { all, HERE, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { conflictingMirrors } from "../../../karpenter/user-data/node-config.ts";
import { configsForNodeadm } from "../../../karpenter/user-data/node/boot.ts";
import { mayReachNodeadm } from "../../lib/user-data/format-fit.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeConfigHas } from "../../lib/user-data/node-config.ts";
import { userDataOwner } from "../../resources/index.ts";

const MIRRORS = /\[plugins\.["']io\.containerd\.(grpc\.v1\.cri|cri\.v1\.images)["']\.registry\.mirrors\./;

export default rule({
  id: "nodeconfig-registry-mirrors",
  severity: "error",
  summary: "containerd's registry.mirrors in a NodeConfig",
  on: userDataOwner,
  ...modelled((owner, read) => {
    const { userData } = owner;
    const portable = (): Condition =>
      all(
        userData.contains("registry.mirrors"),
        not(userData.contains("config_path")),
        nodeConfigHas(userData, ["containerd", "config"], / \|-?\r?\n( {6}[^\n]*\n)*? {6}/, HERE, MIRRORS),
      );
    const model: Find = (node) => conflictingMirrors(configsForNodeadm(node));
    return all(mayReachNodeadm(owner), read(owner, { portable, model }));
  }),
  at: ({ spec }) => spec.userData,
  message:
    "nodeadm sets registry.config_path, and containerd refuses mirrors beside it. The kubelet finds no container runtime, and the node never joins.",
  remedy: "Remove the mirrors, and have a script write each to /etc/containerd/certs.d/REGISTRY/hosts.toml.",
  details: `A NodeConfig that sets \`config_path = ""\` is left alone.`,
  symptoms: ["`mirrors` cannot be set when `config_path` is provided"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/containerd/config.template.toml",
    "https://github.com/containerd/containerd/blob/v2.1.4/internal/cri/config/config.go",
  ],
});
