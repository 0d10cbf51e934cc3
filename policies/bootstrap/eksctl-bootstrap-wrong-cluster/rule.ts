import { all, any, HERE, not, rule, seq } from "../../../codegen/dsl/index.ts";
import type { ConditionLike, PatternLike, ShapeOf, Text } from "../../../codegen/dsl/index.ts";
import { isMasked } from "../../../karpenter/user-data/masked.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { Traced } from "../../../karpenter/user-data/traced.ts";
import { bootstrapScript, CLUSTER_NAME } from "../../lib/shell/bootstrap-call.ts";
import { OPTIONAL_QUOTE } from "../../lib/shell/syntax.ts";
import { modelled, type Read } from "../../lib/user-data/model.ts";
import { eksctlCluster } from "../../resources/index.ts";

/** A name in capitals is likely a placeholder. */
const LITERAL_NAME = /[a-z\d][\w-]*/;

function joinsOtherCluster(command: Text, cluster: Text, read: Read): ConditionLike {
  const callNaming = (name: PatternLike): PatternLike =>
    seq(CLUSTER_NAME, HERE, OPTIONAL_QUOTE, name, OPTIONAL_QUOTE, /[\s;&|]|$/);
  return read(command, {
    portable: () =>
      all(bootstrapScript(command).matches(callNaming(LITERAL_NAME)), not(command.matchesWith(cluster, callNaming))),
    beside: [cluster],
    model({ calls }, [own]) {
      const names = calls.flatMap(({ operands }) => operands[0]?.value ?? []);
      const isLiteral = ({ text }: Traced): boolean => LITERAL_NAME.exec(text)?.[0] === text && !isMasked(text);
      return names.some(({ text }) => text === own) ? [] : at(names.filter(isLiteral));
    },
  });
}

export default rule({
  id: "eksctl-bootstrap-wrong-cluster",
  severity: "error",
  summary: "An eksctl node group whose bootstrap.sh call names another cluster",
  on: eksctlCluster,
  ...modelled<ShapeOf<typeof eksctlCluster>>(({ metadata, nodeGroups, managedNodeGroups }, read) =>
    all(
      metadata.name.isPresent(),
      any(
        ...[nodeGroups, managedNodeGroups].map((groups) =>
          groups.some(({ overrideBootstrapCommand }) =>
            joinsOtherCluster(overrideBootstrapCommand, metadata.name, read),
          ),
        ),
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
