import { all, any, not, rule, type Condition, type Cluster } from "../../../codegen/dsl/index.ts";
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
  id: "imds-hop-limit-admits-pods",
  severity: "info",
  summary: "A hop limit that lets pods reach the metadata service",
  on: nodeClass,
  when: (nodeClass, cluster) => {
    const { httpEndpoint, httpTokens, httpPutResponseHopLimit: hops } = nodeClass.spec.metadataOptions;
    return all(
      any(hops.greaterThan(1).at(hops), all(hops.isAbsent(), defaultsToTwoHops(nodeClass, cluster))),
      not(httpTokens.equals("optional")),
      not(httpEndpoint.equals("disabled")),
    );
  },
  message: "With a hop limit above 1, any pod on these nodes can fetch the credentials of the node's IAM role.",
  remedy:
    "Set metadataOptions.httpPutResponseHopLimit: 1, once pods have roles of their own through Pod Identity or IRSA.",
  details: `The default is 1 in \`v1\` and was 2 before, so an old class that sets no limit is reported too. Pods on the
host network reach the service whatever the limit.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.0.5/pkg/apis/crds/karpenter.k8s.aws_ec2nodeclasses.yaml",
    "https://github.com/aws/karpenter-provider-aws/blob/v0.31.0/pkg/providers/amifamily/resolver.go",
  ],
});
