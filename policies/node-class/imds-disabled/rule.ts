import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "imds-disabled",
  severity: "error",
  summary: "The metadata service is off on a managed Linux family",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      nodeClass.spec.metadataOptions.httpEndpoint.equals("disabled"),
      familyIs(nodeClass, "AL2", "AL2023", "Bottlerocket", "Ubuntu"),
    ),
  at: ({ spec }) => spec.metadataOptions.httpEndpoint,
  message:
    "With the metadata service off, these instances can read neither their user data nor their credentials, and never join the cluster.",
  remedy: "Leave httpEndpoint enabled. To keep pods out, set httpTokens: required and httpPutResponseHopLimit: 1.",
  details: `\`httpProtocolIPv6: disabled\` is the default, and harmless. For the other families,
\`imds-disabled-custom-or-windows\` warns instead.`,
  symptoms: ["Node not registered with cluster"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go"],
});
