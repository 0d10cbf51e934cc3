import { all, any, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { KUBERNETES } from "../../lib/bottlerocket/faults.ts";
import { agreesWithKubelet } from "../../lib/kubelet/max-pods.ts";
import { specHasKey } from "../../lib/user-data/node-config.ts";
import { EQUALS, named, setting } from "../../lib/bottlerocket/toml.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "userdata-setting-overwritten",
  severity: "warning",
  summary: "A pod limit in user data that Karpenter overwrites",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  when: (nodeClass) => {
    const { userData } = nodeClass;
    const differs = not(agreesWithKubelet(nodeClass, /(maxPods["']?:|max-pods["']?[ \t]*=)[ \t]*/));
    return any(
      all(
        familyIs(nodeClass, "AL2023"),
        userData.contains("maxPods"),
        any(all(specHasKey(userData, "maxPods"), differs), specHasKey(userData, "maxPodsExpression")),
      ),
      all(
        familyIs(nodeClass, "Bottlerocket"),
        userData.contains("max-pods"),
        userData.matches(setting(KUBERNETES, named("max-pods"), EQUALS, /[^\s"']/)),
        differs,
      ),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "Karpenter always overwrites this pod limit with its own, even when spec.kubelet.maxPods is not set.",
  remedy: "Set spec.kubelet.maxPods, and remove the limit from userData.",
  details: `Without \`spec.kubelet.maxPods\`, Karpenter writes the number that it works out for the instance type. The same number in both places is left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
