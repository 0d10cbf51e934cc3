import { all, any, not, rule, type Cluster, type Condition } from "../../../codegen/dsl/index.ts";
import { nodeClass, nodeClassV1beta1, nodeTemplate, type NodeClass } from "../../resources/index.ts";

/** Admission sees the defaults filled in and a file does not, so both have to give the same finding. */
function defaultsToTwoHops({ resource, spec }: NodeClass, cluster: Cluster): Condition {
  return any(
    // 1.0 lowered the default of the whole block, but not that of the field.
    all(resource.is(nodeClassV1beta1), any(spec.metadataOptions.isPresent(), !cluster.runs("karpenter", "1.0.x"))),
    all(
      resource.is(nodeTemplate),
      spec.metadataOptions.isAbsent(),
      resource.as(nodeTemplate).spec.launchTemplate.isAbsent(),
    ),
  );
}

export default rule({
  id: "imds-exposed-to-pods",
  summary: "Pods can get the node's IAM credentials from the instance metadata service",
  on: nodeClass,
  cases: [
    {
      severity: "warning",
      when: ({ spec: { metadataOptions } }) =>
        all(metadataOptions.httpTokens.equals("optional"), not(metadataOptions.httpEndpoint.equals("disabled"))),
      at: ({ spec }) => spec.metadataOptions.httpTokens,
      message: "With httpTokens: optional, any pod on these nodes can get the credentials of the node's IAM role.",
    },
    {
      id: "imds-hop-limit-admits-pods",
      severity: "info",
      when: (nodeClass, cluster) => {
        const { httpEndpoint, httpPutResponseHopLimit: hops } = nodeClass.spec.metadataOptions;
        return all(
          any(hops.greaterThan(1).at(hops), all(hops.isAbsent(), defaultsToTwoHops(nodeClass, cluster))),
          not(httpEndpoint.equals("disabled")),
        );
      },
      message: "With a hop limit above 1, any pod on these nodes can get the credentials of the node's IAM role.",
    },
  ],
  remedy:
    "Give pods their own roles with Pod Identity or IRSA. Then set httpTokens: required and httpPutResponseHopLimit: 1 in metadataOptions.",
  details: `The hop limit applies only to the reply that carries a token, so it keeps nobody out while tokens are
optional.

The default hop limit is 1 in \`v1\` and was 2 before, so an old class that sets no limit is reported too. Pods on the
host network reach the service whatever the limit.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.0.5/pkg/apis/crds/karpenter.k8s.aws_ec2nodeclasses.yaml",
    "https://github.com/aws/karpenter-provider-aws/blob/v0.31.0/pkg/providers/amifamily/resolver.go",
  ],
});
