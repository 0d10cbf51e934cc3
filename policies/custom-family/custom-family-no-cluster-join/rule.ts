import { all, any, rule } from "../../../codegen/dsl/index.ts";
import type { Boot } from "../../../karpenter/user-data/node/boot.ts";
import { joinSteps, type JoinStep } from "../../../karpenter/user-data/node/join.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { hasIncompleteJoin, hasNoJoinStep } from "../../lib/user-data/cluster-join.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { hasContent } from "../../lib/user-data/formats.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

function incompleteSteps(node: Boot): JoinStep[] {
  const steps = joinSteps(node);
  const mayJoinLater = node.calls.length === 0 && node.unseen.length > 0;
  return mayJoinLater || steps.some(({ isComplete }) => isComplete) ? [] : steps;
}

export default rule({
  id: "custom-family-no-cluster-join",
  summary: "Custom user data that does not join the node to the cluster",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) =>
        all(
          isCustomWithFittingUserData(nodeClass),
          imageIsStock(nodeClass),
          read(nodeClass, {
            portable: () => hasIncompleteJoin(nodeClass.userData),
            model: incompleteSteps,
            needsKubelet: true,
          }),
        ),
      ),
      message:
        "With amiFamily: Custom, Karpenter adds nothing to userData. This userData does not say which cluster to join, so nodes never join.",
    },
    {
      id: "custom-family-no-cluster-join-visible",
      severity: "warning",
      ...modelled((nodeClass, read) =>
        all(
          isCustomWithFittingUserData(nodeClass),
          hasContent(nodeClass.userData),
          read(nodeClass, {
            portable: () => any(hasNoJoinStep(nodeClass.userData), hasIncompleteJoin(nodeClass.userData)),
            model: (node) => (joinSteps(node).length === 0 ? node.unseen.length === 0 : incompleteSteps(node)),
            needsKubelet: true,
          }),
        ),
      ),
      message:
        "With amiFamily: Custom, Karpenter adds nothing to userData. This userData has no complete step that joins the cluster, so nodes probably never join.",
    },
  ],
  remedy:
    "Set amiFamily to the system that the AMI is built on. Or join in userData, with the cluster's name, endpoint and certificate (and CIDR, for nodeadm).",
  details: `It reports Bottlerocket settings without \`cluster-name\`, \`api-server\` or \`cluster-certificate\`; NodeConfigs that
between them lack \`name\`, \`apiServerEndpoint\`, \`certificateAuthority\` or \`cidr\`; and a call of \`bootstrap.sh\` with no cluster name.
Files in \`/etc/eks/nodeadm.d\` do not count, since nodeadm stops before it reads them. \`bootstrap.sh\` needs nothing but the name. User data that runs a script we cannot see is left alone.

The join steps that count are \`bootstrap.sh\`, nodeadm, Bottlerocket settings, \`Start-EKSBootstrap.ps1\`, kubeadm, RKE2, k3s, k0s,
MicroK8s, Talos, kOps and starting the kubelet. With none of them, or on a private image, it is a warning: the image, or a tool that we do not know, may do the rest.`,
  symptoms: ["Node not registered with cluster", "is missing in cluster configuration", "cluster name is not defined"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
  ],
});
