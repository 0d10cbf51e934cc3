import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "ami-ssm-parameter-not-alone",
  severity: "warning",
  summary: "An SSM parameter that shares its term with another selector",
  versions: releasesWith("ssmParameter"),
  on: nodeClassV1,
  when: ({ spec }) =>
    spec.amiSelectorTerms.some(({ ssmParameter, alias, id, name, owner, tags }) =>
      all(ssmParameter.isPresent(), any(...[alias, id, name, owner, tags].map((field) => field.isPresent()))).at(
        ssmParameter,
      ),
    ),
  message:
    "Karpenter ignores part of this term. It uses alias or id first, then ssmParameter, and only then name, owner and tags.",
  remedy: "Put ssmParameter in its own list item: start the next field with a dash.",
  details: `The CRD refuses other mixtures in one term, but not this one. The fields do not narrow each other.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go",
  ],
});
