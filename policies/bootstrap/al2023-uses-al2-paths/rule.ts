import { all, any, either, HERE, not, rule, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { AL2_FILE, AL2_VARIABLE, al2Paths, OWN_KUBELET_UNIT } from "../../../karpenter/user-data/node/leftovers.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { mayBeSkipped } from "../../lib/shell/control.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const AL2_PATH = either(AL2_FILE, AL2_VARIABLE);
const TEST_OF_FILE = seq(/(\[|test) (! )?-[a-z] +["']?/, either(AL2_FILE, /\$/));

function usesAl2Path(userData: Text): Condition {
  return all(
    // What both files, or the variable, cannot be written without.
    any(userData.contains("-config."), userData.contains("Environment=")),
    userData.matches(uncommented(HERE, AL2_PATH)).named("uses_al2_path"),
    not(userData.matches(either(TEST_OF_FILE, OWN_KUBELET_UNIT)).named("uses_al2_path_on_purpose")),
    not(mayBeSkipped(userData, AL2_PATH).named("al2_path_may_be_skipped")),
  );
}

export default rule({
  id: "al2023-uses-al2-paths",
  severity: "warning",
  summary: "User data that edits AL2's kubelet or containerd files on AL2023",
  on: nodeClass,
  ...modelled((nodeClass, read) =>
    all(
      runs(nodeClass, "AL2023"),
      read(nodeClass, { portable: () => usesAl2Path(nodeClass.userData), model: al2Paths }),
    ),
  ),
  at: ({ spec }) => spec.userData,
  message:
    "This file or variable belongs to AL2, and AL2023 does not use it. The change has no effect, and a script with set -e may stop here.",
  remedy: "Put the setting in spec.kubelet, or in a NodeConfig under spec.kubelet or spec.containerd.",
  details: `nodeadm writes the kubelet's configuration to \`/etc/kubernetes/kubelet/config.json\`, and the service takes its flags from
\`NODEADM_KUBELET_ARGS\` alone. A step behind a condition is left alone, and so is a script that tests for the file or points the kubelet at its own settings.`,
  symptoms: ["/etc/kubernetes/kubelet/kubelet-config.json: No such file or directory"],
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/kubelet/config.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/templates/al2023/runtime/rootfs/etc/systemd/system/kubelet.service",
  ],
});
