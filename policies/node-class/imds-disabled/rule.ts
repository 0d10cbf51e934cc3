import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "imds-disabled",
  summary: "The instance metadata service is turned off",
  on: nodeClass,
  at: ({ spec }) => spec.metadataOptions.httpEndpoint,
  cases: [
    {
      severity: "error",
      when: (nodeClass) =>
        all(
          nodeClass.spec.metadataOptions.httpEndpoint.equals("disabled"),
          familyIs(nodeClass, "AL2", "AL2023", "Bottlerocket", "Ubuntu"),
        ),
      message:
        "The instance metadata service is off, so these instances cannot read their user data or credentials. They never join the cluster.",
    },
    {
      id: "imds-disabled-custom-or-windows",
      severity: "warning",
      when: (nodeClass) =>
        all(nodeClass.spec.metadataOptions.httpEndpoint.equals("disabled"), familyIs(nodeClass, "Custom", "Windows")),
      message:
        "The instance metadata service is off, so these instances cannot read their user data or credentials. They join only if the AMI needs neither.",
    },
  ],
  remedy: "Set httpEndpoint: enabled. To block pods from it, set httpTokens: required and httpPutResponseHopLimit: 1.",
  details: `\`httpProtocolIPv6: disabled\` is the default, and harmless. For the Custom and Windows families it is a warning, because the manifest does
not show how such an image boots.`,
  symptoms: ["Node not registered with cluster"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go"],
});
