import { all, any, either, HERE, not, rule, seq } from "../../../codegen/dsl/index.ts";
import { testsOperatingSystem } from "../../lib/user-data/al2023.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { nodeClass } from "../../resources/index.ts";

const AL2_FILE = either("/etc/kubernetes/kubelet/kubelet-config.json", "/etc/eks/containerd/containerd-config.toml");
const AL2_VARIABLE = /Environment=["']?KUBELET_(EXTRA_)?ARGS=/;

const DELIBERATE_USE = either(
  seq(/(\[|test) (! )?-[efsw] +["']?/, either(AL2_FILE, /\$\{?\w*(KUBELET|kubelet)/)),
  seq(/--config[= ]/, AL2_FILE),
  /ExecStart=.*\$\{?KUBELET_/,
);

export default rule({
  id: "al2023-uses-al2-paths",
  severity: "warning",
  summary: "User data that edits AL2's kubelet or containerd files on AL2023",
  on: nodeClass,
  when: (nodeClass) => {
    const { userData } = nodeClass;
    return all(
      runs(nodeClass, "AL2023"),
      // What both files, or the variable, cannot be written without.
      any(userData.contains("-config."), userData.contains("Environment=")),
      userData.matches(uncommented(HERE, either(AL2_FILE, AL2_VARIABLE))).named("uses_al2_path"),
      not(userData.matches(uncommented(DELIBERATE_USE)).named("uses_al2_path_on_purpose")),
      not(testsOperatingSystem(userData)),
    );
  },
  at: ({ spec }) => spec.userData,
  message:
    "This file or variable belongs to AL2, and AL2023 does not use it. The change has no effect, and a script with set -e may stop here.",
  remedy: "Put the setting in spec.kubelet, or in a NodeConfig under spec.kubelet or spec.containerd.",
  details: `nodeadm writes the kubelet's configuration to \`/etc/kubernetes/kubelet/config.json\`, and the service takes its flags from
\`NODEADM_KUBELET_ARGS\` alone. A script is left alone if it tests for the file or the system, or points the kubelet at its own settings.`,
  symptoms: ["/etc/kubernetes/kubelet/kubelet-config.json: No such file or directory"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/kubelet/config.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/templates/al2023/runtime/rootfs/etc/systemd/system/kubelet.service",
  ],
});
