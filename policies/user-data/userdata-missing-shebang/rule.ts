import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { familyIs, imageIs } from "../../lib/node-class/ami-family.ts";
import { lacksShebang } from "../../lib/shell/shebang.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-missing-shebang",
  severity: "error",
  summary: "A Custom script that does not start with #!",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      familyIs(nodeClass, "Custom"),
      not(imageIs(nodeClass, "Bottlerocket", "Windows")),
      lacksShebang(nodeClass.userData),
    ),
  at: ({ spec }) => spec.userData,
  message: "The first line does not say what this is, so cloud-init does not run it.",
  remedy: "Make #!/bin/bash the first line of a script, and #cloud-config that of a cloud-config.",
  details: `cloud-init tells a script by the \`#!\` that starts it, and a cloud-config by \`#cloud-config\` with no space. A comment above either line hides it.
Only text that starts with a well-known command is reported, so the YAML, TOML and JSON of other distributions is left alone.`,
  symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
  ],
});
