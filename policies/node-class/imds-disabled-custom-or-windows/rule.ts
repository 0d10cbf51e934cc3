import { all, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "imds-disabled-custom-or-windows",
  severity: "warning",
  summary: "The metadata service is off on the Custom or a Windows family",
  on: nodeClass,
  when: (nodeClass) =>
    all(nodeClass.spec.metadataOptions.httpEndpoint.equals("disabled"), familyIs(nodeClass, "Custom", "Windows")),
  at: ({ spec }) => spec.metadataOptions.httpEndpoint,
  message:
    "With the metadata service off, these instances get no user data or credentials, so they join only if the image needs neither.",
  remedy: "Leave httpEndpoint enabled. To keep pods out, set httpTokens: required and httpPutResponseHopLimit: 1.",
  details: `How such an image boots cannot be seen from the manifest, so this is a warning where \`imds-disabled\` is an
error.`,
  symptoms: ["Node not registered with cluster"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go"],
});
