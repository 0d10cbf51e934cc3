import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { aliasHoldsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { nodeClassV1 } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "ami-alias-version-malformed",
  severity: "error",
  summary: "An AMI alias whose version is not the name of a release",
  versions: { karpenter: ">=1.0.0" },
  on: nodeClassV1,
  when: ({ spec }) =>
    spec.amiSelectorTerms.some(({ alias }) =>
      all(
        any(
          all(alias.matches(/^al2(023)?@./), not(alias.matches(/^\w+@(latest|v\d{8})$/))),
          all(alias.matches(/^bottlerocket@./), not(alias.matches(/^\w+@v?(latest|\d+\.\d+\.\d+(-\w+)?)$/))),
        ),
        not(aliasHoldsPlaceholder(alias)),
      ).at(alias),
    ),
  message: "No AMI release has this version. The node class finds no AMI and never becomes ready.",
  remedy: "Write the full release name, such as al2023@v20250915 or bottlerocket@v1.47.0.",
  fix,
  details: `Karpenter pastes the version into the path of an SSM parameter, so wildcards, partial versions and Amazon
Linux's own release numbers find nothing. Only Bottlerocket's \`v\` is optional. Whether a well-formed release exists
is not checked.`,
  symptoms: ["failed to discover any AMIs for alias"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/al2.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/al2023.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bottlerocket.go",
  ],
});
