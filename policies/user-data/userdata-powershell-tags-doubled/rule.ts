import { all, HERE, rule, seq } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { LINE_START } from "../../lib/patterns/lines.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-powershell-tags-doubled",
  severity: "warning",
  summary: "<powershell> tags in the user data of a Windows family",
  on: nodeClass,
  when: (nodeClass) =>
    all(familyIs(nodeClass, "Windows"), nodeClass.userData.matches(seq(LINE_START, /[ \t]*/, HERE, "<powershell>"))),
  at: ({ spec }) => spec.userData,
  message: "Karpenter adds its own <powershell> tags around these. With nested tags, its bootstrap script may not run.",
  remedy: "Remove the tags and keep the commands.",
  details: `Karpenter appends its bootstrap after your closing tag. Under Custom the tags are needed.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/windows.go",
  ],
});
