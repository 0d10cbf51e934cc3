import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { nodeClass } from "../../resources/index.ts";
import fix from "./fix.ts";

export default rule({
  id: "instance-profile-arn",
  severity: "error",
  summary: "An ARN in instanceProfile",
  on: nodeClass,
  when: ({ spec }) => all(spec.instanceProfile.startsWith("arn:"), not(holdsPlaceholder(spec.instanceProfile))),
  at: ({ spec }) => spec.instanceProfile,
  message: "instanceProfile must be a name, but this is an ARN. EC2 refuses it, so no instance launches.",
  remedy: "Write only the name of the instance profile: the part after the last slash.",
  fix,
  details: `The class may stay unready with nothing in the log to say why. An ARN in \`role\` is left alone, because
Karpenter uses only its last part.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/launchtemplate/types.go",
    "https://github.com/aws/karpenter-provider-aws/issues/8312",
  ],
});
