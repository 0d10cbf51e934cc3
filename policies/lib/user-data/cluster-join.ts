// Whether user data that Karpenter passes on untouched can make a node join.
import { all, any, either, not, seq, zeroOrMore, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { BOTTLEROCKET_CLUSTER, NODE_CONFIG_CLUSTER } from "../../../karpenter/user-data/node/join.ts";
import { LINE_START, outsideCommands, uncommented } from "../patterns/lines.ts";
import { lacksClusterName } from "../shell/bootstrap-call.ts";
import { hasContent, isBottlerocketToml, mentionsNodeConfig } from "./formats.ts";
import { isOpaque } from "./opaque.ts";

const JOIN_TOOL = either(
  /bootstrap\.sh|Start-EKSBootstrap|kubeadm|JoinConfiguration|rke2|k3s|K3S_|k0s|microk8s|cluster:\s+(id|controlPlane):/,
  /\b(start|restart|--now) +kubelet|kubelet(\.service)? +(start|--)|controlPlane:|kubelet\.service/,
);

/** Commands that name a tool without running it. */
const BYSTANDERS = ["echo", "chmod", "sed", "grep"];

function runsJoinTool(userData: Text): Condition {
  return userData
    .matches(outsideCommands(BYSTANDERS, JOIN_TOOL))
    .named("runs_join_tool", "Some tool other than nodeadm joins the node.");
}

export function showsJoinStep(userData: Text): Condition {
  return any(
    isBottlerocketToml(userData),
    mentionsNodeConfig(userData),
    userData.matches(uncommented(/\bnodeadm\b/)),
    runsJoinTool(userData),
  ).named("shows_join_step");
}

function setsKubernetesSetting(userData: Text, key: string): Condition {
  const assignment = seq(/["']?/, key, /["']?[ \t]*=/);
  const table = /[ \t]*\[ *"?settings"? *\. *"?kubernetes"? *\][^\n]*\n/;
  const linesOfTable = zeroOrMore(/[ \t]*([^[ \t\n][^\n]*)?\n/);
  const dottedOrInline = uncommented(/kubernetes"? *(\. *|= *\{([^\n]*,)? *)/, assignment);
  return userData.matches(either(seq(LINE_START, table, linesOfTable, /[ \t]*/, assignment), dottedOrInline));
}

function lacksBottlerocketCluster(userData: Text): Condition {
  const isComplete = all(...BOTTLEROCKET_CLUSTER.map((key) => setsKubernetesSetting(userData, key)));
  return all(isBottlerocketToml(userData), not(isComplete.named("sets_bottlerocket_cluster")));
}

/** nodeadm merges every NodeConfig that it finds, so the values may stand anywhere. */
function lacksNodeConfigCluster(userData: Text): Condition {
  const sets = (key: string): Condition => userData.matches(uncommented(/\b/, key, /\\?["']?:/));
  const isComplete = all(...NODE_CONFIG_CLUSTER.map(sets));
  return all(
    mentionsNodeConfig(userData),
    not(isComplete.named("sets_node_config_cluster")),
    not(sets("hybrid")),
    not(runsJoinTool(userData)),
  );
}

/** It has a join step that lacks what identifies the cluster. */
export function hasIncompleteJoin(userData: Text): Condition {
  const lacksSettings = any(lacksBottlerocketCluster(userData), lacksNodeConfigCluster(userData));
  const lacksName = all(lacksClusterName(userData), not(mentionsNodeConfig(userData)));
  return any(lacksName, all(lacksSettings, not(isOpaque(userData)))).named("has_incomplete_join");
}

export function hasNoJoinStep(userData: Text): Condition {
  return all(hasContent(userData), not(showsJoinStep(userData)), not(isOpaque(userData)));
}
