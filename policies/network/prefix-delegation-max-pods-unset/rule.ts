import { all, native, not, only, related, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { isMap } from "../../../codegen/ir/data.ts";
import { cniSets } from "../../lib/cni/settings.ts";
import { NEEDS_TABLE, poolOf } from "../../lib/instance-types/pool.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { referencedName } from "../../lib/node-class/reference.ts";
import { wholeObject } from "../../lib/objects/plain.ts";
import { nodeClass, nodeClassV1, nodePool, type NodeClass } from "../../resources/index.ts";

/** The kubelet's own default, and the usual limit with prefixes. */
const USUAL_LIMIT = 110;

function capsPods(own: NodeClass, extent: "most" | "some"): Condition {
  const isCapped = related(nodePool).some((pool) =>
    all(
      referencedName(pool).equals(own.metadata.name),
      native(NEEDS_TABLE, [wholeObject(pool)], ([object]) => {
        if (!isMap(object) || poolOf(object).provider !== "aws") return [];
        const { name, types, isExact } = poolOf(object);
        const limits = types.map(({ eniPods }) => eniPods).filter((limit) => limit < USUAL_LIMIT);
        const holds = extent === "most" ? limits.length > types.length / 2 : limits.length > 0;
        return holds && isExact ? [{ reason: `Nodes of ${name} take as few as ${Math.min(...limits)} pods` }] : [];
      }),
    ),
  );
  const leavesLimitToKarpenter = all(
    own.spec.kubelet.maxPods.isAbsent(),
    not(familyIs(own, "Custom", "Windows")),
    not(own.userData.matches(/max-?pods/i)),
  ).named("leaves_limit_to_karpenter");
  return all(all(leavesLimitToKarpenter, cniSets("prefixDelegation", "on")).named("ignores_prefixes"), isCapped);
}

export default rule({
  id: "prefix-delegation-max-pods-unset",
  summary: "Prefix delegation on nodes whose pod limit ignores it",
  on: only(nodeClass, nodeClassV1),
  at: ({ spec }) => spec.kubelet.maxPods,
  cases: [
    {
      severity: "warning",
      exactly: (own) => capsPods(own, "most"),
      message:
        "The CNI has prefix delegation on, but Karpenter works out the pod limit as if it were off. Nodes are full while CPU and memory are idle.",
    },
    {
      id: "prefix-delegation-unused-on-small-types",
      severity: "info",
      exactly: (own) => capsPods(own, "some"),
      message:
        "The CNI has prefix delegation on, but Karpenter works out the pod limit as if it were off. The smaller nodes take few pods.",
    },
  ],
  remedy:
    "Set spec.kubelet.maxPods, such as to 110, and require karpenter.k8s.aws/instance-hypervisor NotIn [xen] in the NodePools.",
  details: `Karpenter does not read the CNI's settings. It is a warning if most instance types of a pool have fewer than ${USUAL_LIMIT} addresses without prefixes.
A higher limit also makes the kubelet reserve more memory, which the smallest types cannot spare.

The setting is read from the \`aws-node\` DaemonSet, from Helm values, from the add-on in eksctl or Terraform, and from Cilium's values.`,
  symptoms: ["Too many pods"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/pkg/ipamd/ipamd.go",
  ],
});
