import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { repairFirstLine } from "../../lib/fixes/first-line.ts";
import { familyIs, imageIs } from "../../lib/node-class/ami-family.ts";
import { lacksShebang } from "../../lib/shell/shebang.ts";
import { passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-missing-shebang",
  summary: "A user data script that does not start with #!",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: (nodeClass) =>
        all(
          familyIs(nodeClass, "Custom"),
          not(imageIs(nodeClass, "Bottlerocket", "Windows")),
          lacksShebang(nodeClass.userData),
        ),
      message: "The first line is not #! or #cloud-config, so cloud-init does not run this userData.",
      symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata", "Node not registered with cluster"],
    },
    {
      id: "userdata-script-not-executable",
      severity: "warning",
      when: (nodeClass) => {
        const { userData } = nodeClass;
        return all(
          any(
            familyIs(nodeClass, "AL2", "Ubuntu"),
            all(familyIs(nodeClass, "AL2023"), not(passesForNodeConfig(userData))),
          ),
          lacksShebang(userData),
        );
      },
      message: "This script does not start with #!, so it will probably fail. The node joins the cluster without it.",
      symptoms: ["Exec format error. Missing #! in script?"],
    },
  ],
  remedy: "Make #!/bin/bash the first line of a script, or #cloud-config the first line of a cloud-config.",
  fix: repairFirstLine,
  details: `cloud-init tells a script by the \`#!\` that starts it, and a cloud-config by \`#cloud-config\` with no space. A comment above either line hides it.
Only text that starts with a well-known command is reported, so the YAML, TOML and JSON of other distributions is left alone.

Under a managed family it is a warning. Karpenter marks the text as a script but adds no interpreter line. Its own bootstrap is another part, so the node still joins.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
