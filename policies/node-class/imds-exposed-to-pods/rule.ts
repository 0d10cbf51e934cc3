import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "imds-exposed-to-pods",
  severity: "warning",
  summary: "The metadata service answers without a token",
  on: nodeClass,
  when: ({ spec: { metadataOptions } }) =>
    all(metadataOptions.httpTokens.equals("optional"), not(metadataOptions.httpEndpoint.equals("disabled"))),
  at: ({ spec }) => spec.metadataOptions.httpTokens,
  message: "With httpTokens: optional, any pod on these nodes can fetch the credentials of the node's IAM role.",
  remedy:
    "Set httpTokens: required with a hop limit of 1, and give pods roles of their own through Pod Identity or IRSA.",
  details: `The hop limit applies only to the reply that carries a token, so it keeps nobody out while tokens are
optional.`,
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go"],
});
