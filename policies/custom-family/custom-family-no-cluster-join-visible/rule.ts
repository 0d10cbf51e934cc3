import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { hasIncompleteJoin, hasNoJoinStep } from "../../lib/user-data/cluster-join.ts";
import { isCustomWithFittingUserData } from "../../lib/user-data/format-fit.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "custom-family-no-cluster-join-visible",
  severity: "warning",
  summary: "Custom user data in which no complete join step can be seen",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      isCustomWithFittingUserData(nodeClass),
      any(hasNoJoinStep(nodeClass.userData), all(not(imageIsStock(nodeClass)), hasIncompleteJoin(nodeClass.userData))),
    ),
  at: ({ spec }) => spec.userData,
  message:
    "Under amiFamily: Custom, Karpenter adds nothing to userData, and this shows no complete join step: nodes probably never join.",
  remedy:
    "Name the family that the image is built on, or write the join step with the cluster's name, endpoint and certificate.",
  details: `The join steps that count are \`bootstrap.sh\`, nodeadm, Bottlerocket settings, \`Start-EKSBootstrap.ps1\`, kubeadm, RKE2, k3s, k0s,
MicroK8s, Talos, kOps and starting the kubelet. It is a warning because the image, or a tool that we do not know, may do the rest.`,
  symptoms: ["Node not registered with cluster", "is missing in cluster configuration", "cluster name is not defined"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
  ],
});
