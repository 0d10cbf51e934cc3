import { all, not, rule, seq } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { PUBLIC_PARAMETER } from "../../lib/node-class/ami-family.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { nodeClassV1 } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "ami-ssm-parameter-misused",
  severity: "error",
  summary: "A public SSM parameter that does not hold an AMI ID",
  versions: releasesWith("ssmParameter"),
  on: nodeClassV1,
  when: ({ spec }) =>
    spec.amiSelectorTerms.some(({ ssmParameter }) =>
      all(
        ssmParameter.matches(seq(PUBLIC_PARAMETER, /(eks\/optimized-ami|bottlerocket)\//)),
        not(ssmParameter.matches(/\/image_id(:[\w.-]+)?$/)),
        not(holdsPlaceholder(ssmParameter)),
      ).at(ssmParameter),
    ),
  message:
    "This SSM parameter does not hold an AMI ID, so Karpenter skips it. If there is no other term, the node class never becomes ready.",
  remedy: "Use the parameter whose path ends in /image_id.",
  fix,
  details: `The parameters next to \`image_id\` hold a name, a version or JSON, and Karpenter takes only a value that
starts with \`ami-\`. Parameters of your own are left alone.`,
  symptoms: ["parameter value is an invalid AMI ID", "parameter not found", "AMISelector did not match any AMIs"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go"],
});
