import { all, not, only, related, rule } from "../../../codegen/dsl/index.ts";
import { nodePool, workload, daemonSet } from "../../resources/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { defaultsRuleOut, labelsRuleOut } from "../../lib/scheduling/placement.ts";
import { hasUntoleratedTaint } from "../../lib/scheduling/tolerations.ts";

export default rule({
  id: "device-plugin-misses-taint",
  severity: "warning",
  summary: "A GPU device plugin that does not tolerate a GPU NodePool's taint",
  on: only(workload, daemonSet),
  when: ({ podSpec }, cluster) =>
    all(
      podSpec.containers.some(({ image }) => image.matches(/nvidia\/k8s-device-plugin[:@]/)),
      related(nodePool).some((pool) =>
        all(
          pool.taints.some(({ key }) => key.equals("nvidia.com/gpu")),
          not(labelsRuleOut(pool, podSpec)),
          not(all(cluster.runs("karpenter", "<0.33.0"), defaultsRuleOut(pool, podSpec))),
          not(nodeClassOf(pool, (own) => familyIs(own, "Bottlerocket"))),
          hasUntoleratedTaint(pool, podSpec),
        ),
      ),
    ),
  at: ({ podSpec }) => podSpec.tolerations,
  message:
    "The device plugin does not tolerate a taint of a GPU NodePool. Those nodes never report their GPUs, and GPU pods stay Pending.",
  remedy: "Add a toleration to the DaemonSet for every taint of that NodePool.",
  details: `A pool counts as a GPU pool if it has the taint \`nvidia.com/gpu\`. Karpenter waits for the extended resources that it expects before a node is initialized.
Bottlerocket's NVIDIA images report their GPUs without the DaemonSet, so their pools are left alone.`,
  symptoms: ["ResourceNotRegistered", "was requested but not registered"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/initialization.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/test/suites/integration/extended_resources_test.go",
  ],
});
