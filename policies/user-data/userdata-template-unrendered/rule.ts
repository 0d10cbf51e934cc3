import { all, HERE, not, rule } from "../../../codegen/dsl/index.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { nodeClass } from "../../resources/index.ts";

/** cloud-init's own templates, and commands that take one. */
const READS_BRACES = /## ?template: ?jinja|--format|go-template| inspect /;

export default rule({
  id: "userdata-template-unrendered",
  severity: "info",
  summary: "A template expression in user data",
  on: nodeClass,
  when: ({ userData }) =>
    all(not(userData.matches(READS_BRACES)), userData.matches(uncommented(HERE, /\{\{-? ?[A-Za-z.][^\n{}]*\}\}/))),
  at: ({ spec }) => spec.userData,
  message:
    "Karpenter does not render templates. Unless an earlier step replaces this expression, the node gets it as plain text.",
  remedy: "Render the manifest before you apply it, or write the value in place of the expression.",
  details: `It is advice because a file does not show whether it will be rendered. User data that names a tool with templates of its own is left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
