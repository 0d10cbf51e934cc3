import { all, any, HERE, not, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { placesOf } from "../../../karpenter/problem.ts";
import { overwritten } from "../../../karpenter/user-data/node/overwritten.ts";
import { KUBERNETES } from "../../lib/bottlerocket/faults.ts";
import { EQUALS, named, setting } from "../../lib/bottlerocket/toml.ts";
import { agreesWithKubelet } from "../../lib/kubelet/max-pods.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeConfigHas } from "../../lib/user-data/node-config.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "userdata-setting-overwritten",
  severity: "warning",
  summary: "A pod limit in user data that Karpenter overwrites",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.0.0" },
  ...modelled((nodeClass, read) => {
    const { userData, spec } = nodeClass;
    const differs = not(agreesWithKubelet(nodeClass, /(maxPods["']?:|max-pods["']?[ \t]*=)[ \t]*/));
    const inNodeConfig = any(
      all(nodeConfigHas(userData, ["kubelet", "config", "maxPods"], / +/, HERE, /\d/), differs),
      nodeConfigHas(userData, ["kubelet", "maxPodsExpression"], / +/, HERE, /\S/),
    );
    const inToml = all(userData.matches(setting(KUBERNETES, named("max-pods"), EQUALS, /\d/)), differs);
    const portable = (): Condition =>
      any(
        all(familyIs(nodeClass, "AL2023"), userData.contains("maxPods"), inNodeConfig),
        all(familyIs(nodeClass, "Bottlerocket"), userData.contains("max-pods"), inToml),
      );
    const model: Find = (node) => placesOf(overwritten(node).filter(({ path }) => path[0] === "maxPods"));
    return read(nodeClass, { portable, model, beside: [spec.kubelet.maxPods] });
  }),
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
