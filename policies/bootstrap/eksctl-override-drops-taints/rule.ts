import { all, any, entriesAt, not, rule, type ShapeOf } from "../../../codegen/dsl/index.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { mayCallBootstrap } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { eksctlCluster } from "../../resources/index.ts";

const PASSES_TAINTS = uncommented(/register-with-taints|registerWithTaints|NODE_TAINTS|KUBELET_(EXTRA_)?ARGS/);

export default rule({
  id: "eksctl-override-drops-taints",
  severity: "warning",
  summary: "An eksctl node group whose bootstrap override leaves out its taints",
  on: eksctlCluster,
  ...modelled<ShapeOf<typeof eksctlCluster>>(({ nodeGroups }, read) =>
    nodeGroups.some((group) =>
      all(
        any(group.taints.hasMembers(), entriesAt(group, ["taints"]).hasMembers()),
        read(group.overrideBootstrapCommand, {
          portable: () => mayCallBootstrap(group.overrideBootstrapCommand),
          model: ({ calls }) => at(calls.flatMap(({ words }) => words[0]?.value ?? [])),
        }),
        not(group.overrideBootstrapCommand.matches(PASSES_TAINTS)),
        not(group.preBootstrapCommands.some((command) => command.matches(PASSES_TAINTS))),
      ),
    ),
  ),
  message:
    "overrideBootstrapCommand replaces the command that gives the node group's taints to the kubelet. Its nodes join without them.",
  remedy: "Source eksctl's bootstrap.helper.sh, and add --register-with-taints=${NODE_TAINTS} to --kubelet-extra-args.",
  details: `For a self-managed group, eksctl only writes the taints to a variable, which its helper script also puts in \`KUBELET_EXTRA_ARGS\`.
Managed groups declare their taints to EKS, and are left alone.`,
  references: [
    "https://github.com/eksctl-io/eksctl/blob/99984adb6164ece593c0728523b7f497ea61d60e/pkg/nodebootstrap/userdata.go",
    "https://github.com/eksctl-io/eksctl/blob/99984adb6164ece593c0728523b7f497ea61d60e/pkg/nodebootstrap/assets/scripts/bootstrap.helper.sh",
  ],
});
