import {
  all,
  any,
  HERE,
  not,
  rule,
  seq,
  type Condition,
  type PatternLike,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { bootstrapScript, CLUSTER_NAME } from "../../lib/shell/bootstrap-call.ts";
import { OPTIONAL_QUOTE } from "../../lib/shell/syntax.ts";
import { eksctlCluster } from "../../resources/index.ts";

/** A name in capitals is likely a placeholder. */
const LITERAL_NAME = /[a-z\d][\w-]*/;

function joinsOtherCluster(command: Text, cluster: Text): Condition {
  const callNaming = (name: PatternLike): PatternLike =>
    seq(CLUSTER_NAME, HERE, OPTIONAL_QUOTE, name, OPTIONAL_QUOTE, /[\s;&|]|$/);
  return all(bootstrapScript(command).matches(callNaming(LITERAL_NAME)), not(command.matchesWith(cluster, callNaming)));
}

export default rule({
  id: "eksctl-bootstrap-wrong-cluster",
  severity: "error",
  summary: "An eksctl node group whose bootstrap.sh call names another cluster",
  on: eksctlCluster,
  when: ({ metadata, nodeGroups, managedNodeGroups }) =>
    all(
      metadata.name.isPresent(),
      any(
        ...[nodeGroups, managedNodeGroups].map((groups) =>
          groups.some(({ overrideBootstrapCommand }) => joinsOtherCluster(overrideBootstrapCommand, metadata.name)),
        ),
      ),
    ),
  message:
    "This call names a different cluster than metadata.name, so the node group's instances never join this cluster.",
  remedy: "Pass the name in metadata.name to bootstrap.sh.",
  details: `eksctl runs \`overrideBootstrapCommand\` as it is written. A name that comes from a variable is left alone.`,
  symptoms: ["Instances failed to join the kubernetes cluster"],
  references: [
    "https://github.com/eksctl-io/eksctl/blob/99984adb6164ece593c0728523b7f497ea61d60e/pkg/nodebootstrap/userdata.go",
    "https://github.com/eksctl-io/eksctl/blob/99984adb6164ece593c0728523b7f497ea61d60e/pkg/nodebootstrap/managed_al2.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
  ],
});
