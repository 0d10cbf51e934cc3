import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";

/** `resources` is the Provisioner's nesting, which the CRD of a NodePool refuses. */
const RESOURCE_NAME = /^(?:cpu|memory|ephemeral-storage|pods|nodes|resources)$|^hugepages-|\//;

export default rule({
  id: "limit-key-unknown",
  severity: "warning",
  summary: "A limit on something that is not a resource",
  on: nodePool,
  when: ({ limits, replicas }) =>
    all(
      limits.some((key, value) => not(key.matches(RESOURCE_NAME)).at(value)),
      replicas.isAbsent(),
    ),
  message: "No node has a resource with this name, so this limit has no effect.",
  remedy: "Use cpu, memory, ephemeral-storage, pods or nodes, or a full name such as nvidia.com/gpu.",
  details: `The CRD takes any key. Names are case-sensitive, so \`CPU\`, \`cpus\`, \`mem\` and \`gpu\` are all ignored without a word. A
name with a domain is left alone.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/scheduler.go",
  ],
});
