import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { lacksShebang } from "../../lib/shell/shebang.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-script-not-executable",
  severity: "warning",
  summary: "A script that does not start with #!, under a managed family",
  on: nodeClass,
  when: (nodeClass) => {
    const { userData } = nodeClass;
    return all(
      any(familyIs(nodeClass, "AL2", "Ubuntu"), all(familyIs(nodeClass, "AL2023"), not(passesForNodeConfig(userData)))),
      lacksShebang(userData),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "The script has no #! line, so it is likely to fail and the node joins without it.",
  remedy: "Make #!/bin/bash its first line.",
  details: `Karpenter marks the text as a script but adds no interpreter line. Its own bootstrap is another part, so the node still joins.`,
  symptoms: ["Exec format error. Missing #! in script?"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
